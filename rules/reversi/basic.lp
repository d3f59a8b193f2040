% The level `basic`: flip the most discs. It is the beginner's idea, and an early lead seldom lasts,
% so the higher levels keep it only to break ties.
%
% Each penalty(Reason,Weight,Level) has a reading, which the Why pane shows. Change a weight or a
% level, save the file, and the next move follows it.

#include "none.lp".

penalty(flip(S),-1,1) :- flipped(S).
reading(flip,"flips {#disc}").
