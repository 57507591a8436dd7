package record

import "iter"

// Merge takes whatever is better in other, and reports how many levels and
// tables improved.
func (b *Bests) Merge(other *Bests) (improved int) {
	for i, score := range other.burrow {
		if score > b.burrow[i] {
			b.burrow[i] = score
			improved++
		}
	}
	return improved + b.MergeTangles(other.tanglesUnlike(b))
}

// MergeTangles takes whatever is better in the results, and reports how many
// of them improved a level. Levels that do not exist are passed over.
func (b *Bests) MergeTangles(results iter.Seq2[int, TangleResult]) (improved int) {
	shared := b.tangle
	for level, result := range results {
		old := b.Tangle(level)
		best := TangleResult{old.Plain.merged(result.Plain), old.Assisted.merged(result.Assisted)}
		if best == old || !isLevel(level) {
			continue
		}
		if i := level / pageLevels; b.tangle[i] == shared[i] {
			b.tangle[i] = new(page)
			if shared[i] != nil {
				*b.tangle[i] = *shared[i]
			}
		}
		b.tangle[level/pageLevels][level%pageLevels] = best
		if !old.Done() {
			b.done++
		}
		improved++
	}
	return improved
}

// Since is the finishes and scores that have changed since an earlier snapshot.
func (b *Bests) Since(earlier *Bests) Bests {
	var fresh Bests
	for i, score := range b.burrow {
		if score != earlier.burrow[i] {
			fresh.burrow[i] = score
		}
	}
	fresh.MergeTangles(func(yield func(int, TangleResult) bool) {
		for level, now := range b.tanglesUnlike(earlier) {
			was := earlier.Tangle(level)
			if !yield(level, TangleResult{now.Plain.since(was.Plain), now.Assisted.since(was.Assisted)}) {
				return
			}
		}
	})
	return fresh
}

// tanglesUnlike yields the cleared levels on the pages that b does not share with other.
func (b *Bests) tanglesUnlike(other *Bests) iter.Seq2[int, TangleResult] {
	return func(yield func(int, TangleResult) bool) {
		for i, p := range b.tangle {
			if p == nil || p == other.tangle[i] {
				continue
			}
			for j, result := range p {
				if result.Done() && !yield(i*pageLevels+j, result) {
					return
				}
			}
		}
	}
}

func (f Finish) merged(g Finish) Finish {
	if !g.Done {
		return f
	}
	if f.Time == 0 || g.Time > 0 && g.Time < f.Time {
		f.Time = g.Time
	}
	f.Done, f.Lives = true, max(f.Lives, g.Lives)
	return f
}

func (f Finish) since(earlier Finish) Finish {
	if f == earlier {
		return Finish{}
	}
	return f
}
