package network

// lanes is the number of partial sums, which is that of an AVX2 register.
const lanes = 8

func forwardPortable(rows []Row, features []Feature, output, hidden *Row) float32 {
	var partial [lanes]float32
	for first := 0; first < Width; first += lanes {
		// Named sums stay in registers, where an array would not.
		var a, b, c, d, e, f, g, h float32
		for _, feature := range features {
			row := (*[lanes]float32)(rows[feature][first:])
			a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
			e, f, g, h = e+row[4], f+row[5], g+row[6], h+row[7]
		}
		for lane, sum := range [lanes]float32{a, b, c, d, e, f, g, h} {
			hidden[first+lane] = max(sum, 0)
			partial[lane] += float32(hidden[first+lane] * output[first+lane])
		}
	}
	return total(&partial)
}

func addToRowsPortable(rows []Row, features []Feature, change *Row) {
	for _, feature := range features {
		row := &rows[feature]
		for unit := range row {
			row[unit] += change[unit]
		}
	}
}

func dotPortable(a, b *pool) float32 {
	var partial [lanes]float32
	for lane := range partial {
		var sums [poolRows]float32
		for i := range sums {
			for unit := lane; unit < Width; unit += lanes {
				sums[i] += float32(a[i][unit] * b[i][unit])
			}
		}
		partial[lane] = sums[0] + sums[1] + sums[2]
	}
	return total(&partial)
}

func addScaledPortable(sum, x *pool, scale float32) {
	for i := range sum {
		for unit := range sum[i] {
			sum[i][unit] += float32(scale * x[i][unit])
		}
	}
}

func total(partial *[lanes]float32) float32 {
	return ((partial[0] + partial[4]) + (partial[1] + partial[5])) + ((partial[2] + partial[6]) + (partial[3] + partial[7]))
}
