% Looking ahead, for `master`. Rules judge the position after one move, and a trap may lie ten moves
% further. To a program that includes this file, the game gives what its searches find:
%   score(M,Discs)            near the end: move M's final margin, with the best play on both sides
%   estimate(M,Tenths,Plies)  before that: a guess at it, in tenths of a disc, from Plies ahead
%   proved(M,Result)          with the estimates: M is sure to win; or it draws, and no move wins
% Every legal move has a score, or every one has an estimate.

#include "none.lp".

#defined score/2.
#defined estimate/3.
#defined proved/2.

% Level 4: a proof outranks any guess.
penalty(proof(Words),-1,4) :- move(M), proved(M,Result), words(Result,Words).
words(win,"wins by force"; draw,"holds the draw").
reading(proof,"{1}, as the solver proves").

% Level 3: the best margin. Among moves of the same margin, the levels below decide.
penalty(score(Verb,|D|),-D,3) :- move(M), score(M,D), verb(D,Verb).
penalty(draw,0,3)             :- move(M), score(M,0).
verb(1..64,"wins"; -64..-1,"loses").
reading(score,"{1} by {2} with best play").
reading(draw,"draws with best play").

penalty(estimate(|T|/10,|T|\10,Side),-T,3) :- move(M), estimate(M,T,_), side(T,Side).
penalty(even,0,3)                          :- move(M), estimate(M,0,_).
side(1..640,"ahead"; -640..-1,"behind").
reading(estimate,"looks {1}.{2} discs {3}").
reading(even,"looks even").

% For the Why pane: how the game stands, and how far that was seen.
leader(1..64,Name)   :- me(P), name(P,Name).
leader(-64..-1,Name) :- foe(P), name(P,Name).
note(0,solved(Name,|D|)) :- explain, move(M), score(M,D), leader(D,Name).
note(0,drawn)            :- explain, move(M), score(M,0).
note(0,drawn)            :- explain, move(M), proved(M,draw).
note(0,by_force(Name))   :- explain, move(M), proved(M,win), leader(1,Name).
note(0,leads(Name,|D|))  :- guessed(_,D), leader(D,Name).
note(0,level)            :- guessed(_,0).
note(0,sight(N))         :- guessed(N,_).
guessed(N,D) :- explain, move(M), not proved(M,_), estimate(M,T,N), D = (T+645)/10 - 64.
reading(solved,"{1} can win by {2}").
reading(drawn,"Best play ends in a draw").
reading(by_force,"{1} can force a win").
reading(leads,"{1} leads by about {2}").
reading(level,"The game looks even").
reading(sight,"Depth of the search: {1}").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(score),"{1} by {2}").
reading(brief(draw),"draws").
reading(brief(proof),"{1}").
reading(brief(sight),"It looked {1#move} ahead").
