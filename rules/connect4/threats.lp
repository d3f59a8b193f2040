% What both sides know about threats, from `intermediate` on.
%
% When the board fills up, the players take turns up the last columns: White gets the odd rows
% and Black the even ones. So a threat that cannot be played yet is worth most on the rows that
% fall to its owner. Each side's program says which those are, as good_row/1.

#include "easy.lp".

% Level 8: never play directly under a threat of the opponent's. This outranks the opening.
penalty(keep_clear((C,R+1)),1,8) :- drop(C,R), foe(P), threat(P,C,R+1), not wins.
urgent :- foe(P), threat(P,4,2).
reading(keep_clear,"lets the opponent win at {1}").

% A threat above one of the opponent's may never be reached.
shadowed(C,R) :- foe(P), threat(P,C,Below), empty(C,R), Below < R, not good_row(Below).

% The rest is judgement, not certainty. It shares level 1 with the centre, so the weights add up.

% Make threats that last, on the good rows above all.
lasting(C,R) :- makes(C,R), not next(C,R), not shadowed(C,R).
penalty(good_threat((C,R)),-8,1)  :- lasting(C,R), good_row(R).
penalty(other_threat((C,R)),-4,1) :- lasting(C,R), not good_row(R).

% Playing under a threat of one's own lets the opponent block it.
penalty(keep_threat((C,R+1)),12,1) :- drop(C,R), me(P), threat(P,C,R+1), good_row(R+1).
penalty(keep_threat((C,R+1)),6,1) :- drop(C,R), me(P), threat(P,C,R+1), not good_row(R+1).
reading(keep_threat,"gives up its own threat at {1}").

% Build on groups that have been started, and break into the opponent's before they threaten.
penalty(build(G),-1,1) :- me(P), needs(P,G,3), gap(G,C,R), drop(C,R).
penalty(break(G),-2,1) :- foe(P), needs(P,G,3), gap(G,C,R), drop(C,R).
penalty(break(G),-4,1) :- foe(P), needs(P,G,2), gap(G,C,R), drop(C,R).
reading(build,"builds on {1}").
reading(break,"breaks into {1}").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(build),"builds on {#line}").
reading(brief(break),"breaks into {#line}").
reading(without(keep_clear),"gives no win away").
reading(without(keep_threat),"keeps its threat at {1}").
