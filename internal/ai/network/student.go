package network

import (
	"math"
	"math/rand/v2"
)

// pool is the second layer's input, or one of its units' weights.
type pool = [poolRows]Row

// layers is one number for each weight of a pooled network.
type layers struct {
	rows  []Row
	upper [upperUnits]pool
	// top holds the second layer's biases, and then the output's weights.
	top Row
}

// Student is a pooled network in training. It sums the gradients of some inputs, and then takes one step of Adam.
type Student struct {
	weights, gradient, mean, variance layers
	// meanLeft and varianceLeft are the shares that the zeros at the start still have in those averages.
	meanLeft, varianceLeft float32
}

// Activity is the units' values for one input.
type Activity struct {
	parts [Parts]Row
	pool  pool
	upper [upperUnits]float32
}

func blankStudent(features int) *Student {
	s := &Student{meanLeft: 1, varianceLeft: 1}
	for _, l := range []*layers{&s.weights, &s.gradient, &s.mean, &s.variance} {
		l.rows = make([]Row, features)
	}
	return s
}

// NewStudent returns an untrained network for a number of features.
func NewStudent(features int, rng *rand.Rand) *Student {
	const rowSpread, upperSpread, bias, outputSize = 0.1, 0.25, 0.1, 0.25
	s := blankStudent(features)
	scatter := func(rows []Row, spread float32) {
		for i := range rows {
			for unit := range Width {
				rows[i][unit] = (rng.Float32() - 0.5) * spread
			}
		}
	}
	scatter(s.weights.rows, rowSpread)
	for unit := range upperUnits {
		scatter(s.weights.upper[unit][:], upperSpread)
		s.weights.top[unit], s.weights.top[upperUnits+unit] = bias, outputSize*float32(1-unit%2*2)
	}
	return s
}

// Student returns a student that goes on from these weights.
func (n *Pooled) Student() *Student {
	s := blankStudent(len(n.rows))
	w := &s.weights
	for i := range n.rows {
		for unit, weight := range n.rows[i] {
			w.rows[i][unit] = float32(weight) / rowScale
		}
	}
	for unit := range upperUnits {
		for i := range poolRows * Width {
			w.upper[unit][i/Width][i%Width] = float32(n.upper[i/2][unit][i%2]) / upperScale
		}
		w.top[unit], w.top[upperUnits+unit] = float32(n.bias[unit])/(rowScale*upperScale), float32(n.output[unit])/outputScale
	}
	return s
}

// Round writes the weights to a network that can play.
func (s *Student) Round(n *Pooled) {
	w := &s.weights
	if n.rows == nil {
		n.rows = make([][Width]int16, len(w.rows))
	}
	for i := range w.rows {
		for unit, weight := range &w.rows[i] {
			n.rows[i][unit] = round16(weight * rowScale)
		}
	}
	for unit := range upperUnits {
		for i := range poolRows * Width {
			n.upper[i/2][unit][i%2] = round16(w.upper[unit][i/Width][i%Width] * upperScale)
		}
		n.bias[unit], n.output[unit] = int32(w.top[unit]*(rowScale*upperScale)), int32(round16(w.top[upperUnits+unit]*outputScale))
	}
}

func round16(x float32) int16 {
	return int16(min(max(int64(math.RoundToEven(float64(x))), math.MinInt16), math.MaxInt16))
}

// Score runs the network, and leaves the units' values in a, for Learn.
func (s *Student) Score(in *Input, a *Activity) (score float32) {
	w := &s.weights
	for i := range a.parts {
		features := in.part(i)
		forward(w.rows, features[:], &w.top, &a.parts[i])
	}
	forward(w.rows, in.Whole.All(), &w.top, &a.pool[2])
	for unit := range Width {
		var sum float32
		var most uint32 // Numbers that are not negative are in the order of their bits, which compare faster.
		for i := range a.parts {
			sum += a.parts[i][unit]
			most = max(most, math.Float32bits(a.parts[i][unit]))
		}
		a.pool[0][unit], a.pool[1][unit] = sum, math.Float32frombits(most)
	}
	for unit := range a.upper {
		a.upper[unit] = max(dot(&w.upper[unit], &a.pool)+w.top[unit], 0)
		score += float32(a.upper[unit] * w.top[upperUnits+unit])
	}
	return score
}

func (in *Input) part(i int) (features [PartFeatures + SharedFeatures]Feature) {
	copy(features[copy(features[:], in.Parts[i][:]):], in.Shared[:])
	return features
}

// Learn notes by how much the score that Score has just computed for this input is too low.
func (s *Student) Learn(in *Input, a *Activity, shortfall float32) {
	w, g := &s.weights, &s.gradient
	var back pool
	for unit, value := range a.upper {
		if value > 0 {
			change := float32(shortfall * w.top[upperUnits+unit])
			g.top[unit] += change
			g.top[upperUnits+unit] += float32(shortfall * value)
			addScaled(&g.upper[unit], &a.pool, change)
			addScaled(&back, &w.upper[unit], change)
		}
	}
	var change Row
	for i := range a.parts {
		for unit := range change {
			value := math.Float32bits(a.parts[i][unit])
			change[unit] = onlyIf(value != 0, back[0][unit]+onlyIf(value == math.Float32bits(a.pool[1][unit]), back[1][unit]))
		}
		features := in.part(i)
		addToRows(g.rows, features[:], &change)
	}
	for unit := range change {
		change[unit] = onlyIf(math.Float32bits(a.pool[2][unit]) != 0, back[2][unit])
	}
	addToRows(g.rows, in.Whole.All(), &change)
}

// onlyIf compiles without a branch, which matters because units are off at random.
func onlyIf(flag bool, x float32) float32 {
	bits := math.Float32bits(x)
	if !flag {
		bits = 0
	}
	return math.Float32frombits(bits)
}

// Step moves the weights by what Learn has noted since the last step.
func (s *Student) Step(rate float32) {
	// decay draws the weights of rare features, which chance would scatter, back to 0.
	const meanKept, varianceKept, decay, floor = 0.9, 0.998, 0.06, 0.01
	s.meanLeft *= meanKept
	s.varianceLeft *= varianceKept
	size, kept := rate*sqrt(1-s.varianceLeft)/(1-s.meanLeft), 1-float32(rate*decay)
	step := func(weights, gradient, mean, variance *Row) {
		for i, g := range gradient {
			mean[i] = float32(meanKept*mean[i]) + float32((1-meanKept)*g)
			variance[i] = float32(varianceKept*variance[i]) + float32((1-varianceKept)*g*g)
			weights[i] = float32(kept*weights[i]) + size*mean[i]/(sqrt(variance[i])+floor)
		}
		*gradient = Row{}
	}
	w, g, m, v := &s.weights, &s.gradient, &s.mean, &s.variance
	for i := range w.rows {
		if v.rows[i][0] != 0 || g.rows[i] != (Row{}) { // Many features never occur.
			step(&w.rows[i], &g.rows[i], &m.rows[i], &v.rows[i])
		}
	}
	// Every input moves the second layer, which so needs smaller steps.
	size /= 2
	for unit := range upperUnits {
		for i := range poolRows {
			step(&w.upper[unit][i], &g.upper[unit][i], &m.upper[unit][i], &v.upper[unit][i])
		}
	}
	step(&w.top, &g.top, &m.top, &v.top)
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
