% The level `easy`, for either side: win, else block, else stay near the centre.
% Each penalty(Reason,Weight,Level) has a reading, which the Why pane shows. Change a weight or a
% level, save the file, and the next move follows it.

#include "move.lp".

% A hard rule: take the bottom centre square while it is free, unless something is urgent.
urgent :- threat(_,C,R), playable(C,R).
forbidden(C,opening) :- playable(4,1), playable(C,_), C != 4, not urgent.
reading(opening,"leaves the bottom centre square free").

% Level 10: win at once.
penalty(win,-1,10) :- wins.
reading(win,"wins at once").

% Level 9: else stop the opponent from doing so.
penalty(block((C,R)),1,9) :- foe(P), threat(P,C,R), playable(C,R), not drop(C,R), not wins.
reading(block,"does not block {1}").

% Level 1: prefer the centre. The more central a square, the more groups run through it.
penalty(centre(N),-N,1) :- drop(C,R), worth(C,R,N).
worth(C,R,N) :- playable(C,R), me(P), N = #count { G : in(G,C,R), live(P,G) }.
reading(centre,"lies in {1} of its own open groups").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(opening),"is not the centre").
reading(brief(centre),"is on {1#open line}").
reading(without(win),"misses the win").
reading(without(block),"blocks {1}").
