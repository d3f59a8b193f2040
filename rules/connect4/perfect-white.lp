% The level `perfect`, for White: the book and the solver, and `advanced` for what they leave open.

#include "advanced-white.lp".
#include "exact.lp".
