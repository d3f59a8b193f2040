% Looking ahead, for `advanced`. A double threat is two that one move cannot stop: both are
% playable, or one lies on the other. Allis's rules are blind to such short tactics.

#include "threats.lp".

% Level 7: make one. The levels above have seen to it that the opponent does not win first.
forcing(C,R) :- me(P), threat_after(P,C,R), next(C,R).
fork :- forcing(C,_), forcing(X,_), C < X.
fork :- forcing(C,R), me(P), threat_after(P,C,R+1).
penalty(fork,-1,7) :- fork, not wins.
reading(fork,"makes a double threat").

% The opponent's sensible replies: he must answer a threat, and must not play under one.
forced :- forcing(_,_).
reply(C,R) :- forcing(C,R).
reply(C,R) :- next(C,R), not forced, me(P), not threat_after(P,C,R+1).

% His threats after the reply at (X,Y), and those that he could then play at once.
then_threat(X,Y,C,R) :- reply(X,Y), foe(P), threat_after(P,C,R), (C,R) != (X,Y).
then_threat(X,Y,C,R) :- reply(X,Y), foe(P), needs(P,G,2), gap(G,X,Y), gap(G,C,R), left(C,R),
                        (C,R) != (X,Y).
then_forcing(X,Y,C,R)   :- then_threat(X,Y,C,R), next(C,R).
then_forcing(X,Y,X,Y+1) :- then_threat(X,Y,X,Y+1).

% Level 5: do not allow him one.
his_fork(X,Y) :- then_forcing(X,Y,C,_), then_forcing(X,Y,D,_), C < D.
his_fork(X,Y) :- then_forcing(X,Y,C,R), then_threat(X,Y,C,R+1).
penalty(stop_fork,1,5) :- his_fork(_,_), not wins, not fork.
reading(stop_fork,"allows a double threat").

% Level 1: nor, if it can be helped, a lasting threat on one of his good rows.
his_gain :- then_threat(X,Y,C,R), not then_forcing(X,Y,C,R), not good_row(R),
            foe(P), not threat(P,C,R).
penalty(stop_threat,13,1) :- his_gain, not wins, not fork.
reading(stop_threat,"allows a threat on a row that suits the opponent").

% Further ahead: keep his half-filled groups out of his reach, take squares that he could use, and
% mind the groups whose other gaps all lie on their owner's good rows.
penalty(hold_back(G),2,1) :- drop(C,R), foe(P), needs(P,G,2), gap(G,C,R+1), not in(G,C,R).
penalty(occupy(N),-N,1) :- drop(C,R), untouched(C,R,N), N > 0.
untouched(C,R,N) :- playable(C,R), foe(P), N = #count { G : in(G,C,R), needs(P,G,4) }.
penalty(prepare(G),-1,1) :- drop(C,R), me(P), needs(P,G,3), gap(G,C,R),
                             good_row(Y) : gap(G,X,Y), (X,Y) != (C,R).
penalty(prevent(G),-2,1) :- drop(C,R), foe(P), needs(P,G,2..3), gap(G,C,R),
                             not good_row(Y) : gap(G,X,Y), (X,Y) != (C,R).
reading(hold_back,"lets the opponent add to {1}").
reading(occupy,"enters {1} of the empty groups").
reading(prepare,"prepares a threat on a good row in {1}").
reading(prevent,"prevents a threat that would suit the opponent in {1}").

% For the screen: shorter words, and words for a move that lacks a penalty.
reading(brief(hold_back),"lets the opponent add to {#line}").
reading(brief(occupy),"enters {1#empty line}").
reading(brief(prepare),"prepares {#good threat}").
reading(brief(prevent),"prevents {#threat}").
reading(brief(stop_threat),"allows a strong threat").
reading(without(fork),"misses a double threat").
reading(without(stop_fork),"stops a double threat").
reading(without(stop_threat),"stops a strong threat").
