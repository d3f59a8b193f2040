% Guess / Check / Optimize: the frame of every player. Alone, it plays any legal move.

#include "board.lp".

% GUESS. The braces make a choice: each set of playable squares is a candidate answer.
{ drop(C,R) } :- playable(C,R).
move(C) :- drop(C,_).

% CHECK. A rule with no head is a constraint: it discards the candidates that its body describes.
% The first leaves one answer set for each legal move. The second lets a strategy veto a move
% and give its reason.
:- not 1 { drop(C,R) : playable(C,R) } 1.
:- move(C), forbidden(C,_).

% OPTIMIZE. A weak constraint does not discard an answer set, but charges it a weight on a level.
% The cheapest wins, and a higher level outweighs everything below it. A negative weight is a
% reward. Equal tuples count once, so the reason is part of the tuple.
:~ penalty(Reason,Weight,Level). [Weight@Level,Reason]

#show move/1.
#show penalty/3.

% The position after the move, for strategies to judge. It differs from one answer set to the next.
left(C,R)   :- empty(C,R), not drop(C,R).
next(C,R)   :- playable(C,R), not drop(C,R).
next(C,R+1) :- drop(C,R), square(C,R+1).

makes(C,R) :- me(P), needs(P,G,2), gap(G,X,Y), drop(X,Y), gap(G,C,R), (C,R) != (X,Y),
              not threat(P,C,R).
threat_after(P,C,R) :- threat(P,C,R), not drop(C,R).
threat_after(P,C,R) :- me(P), makes(C,R).

wins :- me(P), threat(P,C,R), drop(C,R).

% For the Why pane. The game adds the fact `explain` when it asks about the move it has chosen.
note(1,threat(Name,(C,R),Parity)) :-
    explain, not wins, threat_after(P,C,R), name(P,Name), parity(R,Parity).
mark((board; threat(N,S,Parity)),S,"!") :- note(_,threat(N,S,Parity)).
name(white,"White"; black,"Black").
parity(R,odd)  :- odd(R).
parity(R,even) :- even(R).
reading(threat,"{1} threatens {2} ({3})").
