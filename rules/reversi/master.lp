% The level `master`: the searches choose, and `hard` breaks their ties and says what is good about
% a move.

#include "hard.lp".
#include "lookahead.lp".
