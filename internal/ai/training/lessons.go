package training

import (
	"math/rand/v2"

	"github.com/otys-online/otys/internal/ai/learned"
)

// memory is how many of the latest lessons are kept.
const memory = 60_000

// lesson is a position as a model sees it, and the chances that the model should learn for it.
type lesson[Sample any] struct {
	sample Sample
	target learned.Chances
}

// step is one plan of a game: where the best turn would have ended, and the chances that the model saw there.
type step[Sample any] struct {
	lesson[Sample]
	// strayed is set if another plan was played. What follows then says nothing about this position.
	strayed bool
	// lucky is set if the plan turns up a card or a token, and what that brings is to be kept from the earlier positions.
	lucky bool
	final bool
}

// appendLessons works out the TD(lambda) targets, from the result backwards.
func appendLessons[Sample any](lessons []lesson[Sample], steps []step[Sample], future learned.Chances, lambda float32) []lesson[Sample] {
	result := future
	for i := len(steps) - 1; i >= 0; i-- {
		step, next := &steps[i], &result
		if i+1 < len(steps) {
			next = &steps[i+1].target
		}
		if step.strayed {
			future = step.target
			continue
		}
		if !step.final {
			lessons = append(lessons, lesson[Sample]{step.sample, future})
		}
		for seat := range future {
			if step.lucky {
				future[seat] -= next[seat] - step.target[seat]
			}
			future[seat] = float32(lambda*future[seat]) + float32((1-lambda)*step.target[seat])
		}
	}
	return lessons
}

// recent is the latest lessons, of all that have been seen.
type recent[Sample any] struct {
	lessons []lesson[Sample]
	seen    int
}

func (r *recent[Sample]) add(lessons []lesson[Sample]) {
	for i := range lessons {
		if r.seen < memory {
			r.lessons = append(r.lessons, lesson[Sample]{})
		}
		r.lessons[r.seen%memory] = lessons[i]
		r.seen++
	}
}

func (r *recent[Sample]) pick(rng *rand.Rand) *lesson[Sample] {
	return &r.lessons[rng.IntN(len(r.lessons))]
}
