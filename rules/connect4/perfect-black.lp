% The level `perfect`, for Black: the book and the solver, and `advanced` for what they leave open.

#include "advanced-black.lp".
#include "exact.lp".
