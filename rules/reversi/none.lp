% Guess / Check / Optimize: the frame of every player. Alone it is the level `none`, which plays
% any legal move.

#include "board.lp".

% GUESS. The braces make a choice: each set of legal moves is a candidate answer.
{ move(M) } :- legal(M).

% CHECK. A rule with no head is a constraint: it discards the candidates that its body describes.
% The first leaves one answer set for each legal move. The second lets a strategy veto a move
% and give its reason.
:- not 1 { move(M) : legal(M) } 1.
:- move(M), forbidden(M,_).

% OPTIMIZE. A weak constraint does not discard an answer set, but charges it a weight on a level.
% The cheapest wins, and a higher level outweighs everything below it. A negative weight is a
% reward. Equal tuples count once, so the reason is part of the tuple.
:~ penalty(Reason,Weight,Level). [Weight@Level,Reason]

#show move/1.
#show penalty/3.

% The position after the move, for strategies to judge. It differs from one answer set to the next.
flipped(S) :- move(M), flips(M,S).
mine(S)    :- me(P), holds(P,S).
mine(S)    :- move(S), square(S).
mine(S)    :- flipped(S).
his(S)     :- foe(Q), holds(Q,S), not flipped(S).
left(S)    :- empty(S), not move(S).
owns(P,S)  :- me(P), mine(S).
owns(Q,S)  :- foe(Q), his(S).

% For the Why pane. The game adds the fact `explain` when it asks about the move it has chosen.
note(1,flips(N))     :- explain, N = #count { S : flipped(S) }, N > 0.
mark(flips(N),S,"*") :- note(_,flips(N)), flipped(S).
reading(flips,"* Flipped by the move: {1}").

% A strategy derives seen(Kind,P,S) for the discs that it has an eye on, and says in kind(Kind,Rank,
% Sign) how to show them. Each kind and colour becomes a note that marks its discs.
name(black,"Black"; white,"White").
tally(Kind,P,discs(Name,Kind,N,Sign)) :- seen(Kind,P,_), kind(Kind,_,Sign), name(P,Name),
                                         N = #count { S : seen(Kind,P,S) }.
note(Rank,Note)   :- tally(Kind,_,Note), kind(Kind,Rank,_).
mark(Note,S,Sign) :- tally(Kind,P,Note), kind(Kind,_,Sign), seen(Kind,P,S).
reading(discs,"{4} {1}'s {2} discs: {3}").
