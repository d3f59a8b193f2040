% Exact knowledge, for `perfect`. Rules alone cannot play perfectly: Allis, too, needed a search
% and a book. To a program that includes this file, the game gives what those two know:
%   book(C,Result)     column C is the opening book's move, and leads to a win, draw or loss
%   proved(C,Result)   off the book: the solver has shown that no column does better than that
%   score(C,S)         with proved/2: column C's exact score; see the last part of this file
% If the solver's budget runs out there are no such facts, and nothing here has any effect.

#include "easy.lp".

#defined book/2.
#defined proved/2.
#defined score/2.

% Knowledge outranks the opening.
known(C,Result) :- book(C,Result).
known(C,Result) :- proved(C,Result).
urgent :- known(_,_).

% Level 12: play a move that is known to keep the result. The scores have a budget of their own,
% so in a hard position some moves get none; but the proved move is always the first to get one.
penalty(book(Words),-1,12) :- move(C), book(C,Result), words(Result,Words).
penalty(proof(Words),-1,12) :- move(C), proved(C,Result), words(Result,Words), not score(C,_).
penalty(unscored,1,12) :- move(C), not score(C,_), score(_,_).
words(win,"wins by force"; draw,"holds the draw"; loss,"puts off defeat longest").
reading(book,"is the book's move, and {1}").
reading(proof,"{1}, as the solver proves").
reading(unscored,"would take too long to score").

% Level 11: win as early as possible, else draw, else lose as late as possible. Among moves of
% the same score, the levels below decide.
penalty(score(Verb,Ply,In),-S,11) :- move(C), score(C,S), outcome(S,Verb,Ply,In).
verb(win,"wins"; draw,"draws"; loss,"loses").
reading(score,"{1} at ply {2} with best play").

% A score is 0 for a draw, otherwise 22 minus the winner's discs at the win; negative for a loss.
ends(S,win,2*(22-S)-Lead)  :- score(_,S), S > 0, me(P), lead(P,Lead).
ends(S,loss,2*(22+S)-Lead) :- score(_,S), S < 0, foe(P), lead(P,Lead).
ends(0,draw,42).
lead(white,1; black,0).

% For the Why pane: how the game will end, and on the board how it would after each other move.
victor(win,Name)  :- me(P), name(P,Name).
victor(loss,Name) :- foe(P), name(P,Name).
note(0,by_force(Name)) :-
    explain, move(C), known(C,Result), not score(C,_), victor(Result,Name), not wins.
note(0,by_ply(Name,Ply)) :-
    explain, move(C), score(C,S), ends(S,Result,Ply), victor(Result,Name), not wins.
note(0,drawn) :- explain, known(_,draw).
reading(by_force,"{1} can force a win").
reading(by_ply,"{1} can win by ply {2}").
reading(drawn,"Best play ends in a draw").

other_move(C,R,Result) :- explain, playable(C,R), not move(C), score(C,S), ends(S,Result,_).
note(1,others) :- other_move(_,_,_), not wins.
mark(others,(C,R),Sign) :- other_move(C,R,Result), initial(Result,Sign).
initial(win,"W"; draw,"D"; loss,"L").
reading(others,"The other moves' results").

% A player counts the winner's moves from now, and not the plies from the start.
played(N) :- N = #count { C,R : disc(_,C,R) }.
outcome(S,Verb,Ply,(Ply-N+1)/2) :- ends(S,Result,Ply), verb(Result,Verb), played(N).

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(score),"{1} in {3}") :- move(C), score(C,S), S != 0.
reading(brief(score),"draws")      :- move(C), score(C,0).
reading(brief(book),"{1}").
reading(brief(proof),"{1}").
reading(brief(unscored),"is not worked out").
reading(brief(by_ply),"{1} can force a win").
reading(without(book),"is not worked out").
reading(without(proof),"is no better").
