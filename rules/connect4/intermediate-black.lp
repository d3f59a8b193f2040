% The level `intermediate`, for Black.

#include "threats.lp".
#include "cover.lp".

good_row(R) :- even(R).
reading(good_threat,"makes an even threat at {1}").
reading(other_threat,"makes an odd threat at {1}").

% After Black's move an even number of squares is left, so he can always answer White's move:
% he controls the zugzwang, on the whole board.
in_control.

% Level 6: a cover shows that White cannot win.
penalty(cover,-1,6) :- covered.
reading(cover,"secures at least a draw: rules refute all White's groups").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(cover),"is sure of a draw").
reading(without(cover),"has no sure draw").
