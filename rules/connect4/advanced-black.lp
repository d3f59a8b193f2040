% The level `advanced`, for Black: `intermediate`, with all nine rules and double threats.

#include "intermediate-black.lp".
#include "allis.lp".
#include "forks.lp".
