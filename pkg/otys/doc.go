// Package otys is the rules engine of the board game Otys. It does no I/O and has no clock.
//
// An [Edition] holds the components. A [Deal] holds all chance, and [NewGame] turns it into a [State].
// A State is flat: copy it by assignment. [State.AppendLegal] lists its moves, [State.Apply] makes one
// of those, and [State.Play] makes a move from outside after checking it. None of them allocates
// for a legal move, given room in the caller's slices.
//
// A State holds secrets. What one seat may know is a [View], and [View.Sample] deals the unseen
// cards again to give a State to search. Both embed a [Position], the part that is public.
//
// Seats, levels, positions and spaces count from 1. Comments cite the rules of docs/rules.md by number.
package otys
