package tangle

import (
	"slices"

	"hedgerow/sim/rng"
)

var (
	wCorner, wIsland, wDead, wCrumb, wEdge = 4, 30, 6, 30, 1
	wExit, wWalkTurn                       = 24, 40
	wBend, wZig, wPin                      = 4, 30, 6
	wLen, wLure                            = 80, 6
	tries, budget                          = 12, 2000
)

type carver struct {
	plan
	rand rng.Rand
	work int
}

func bestDraft(p plan, r rng.Rand) *draft {
	c := carver{plan: p, rand: r}
	var best *draft
	bestCost := 0
	for best == nil || c.work < budget || len(best.bodies) < p.arrows && c.work < 20*budget {
		d := c.carve()
		cost := (p.arrows-len(d.bodies))*1000 + d.undecided.len()
		if best == nil || cost < bestCost {
			best, bestCost = d, cost
		}
	}
	return best
}

func (c *carver) carve() *draft {
	d := newDraft(&c.plan)
	for i := range c.arrows {
		length := max(2, d.undecided.len()/(c.arrows-i)*c.rand.Between(50, 150)/100)
		open := d.openings(nil, max(nobody, i-c.freeAtOnce))
		c.work++
		if len(open) == 0 {
			break
		}
		var best body
		bestCost := 0
		for range tries {
			c.work++
			o := open[c.rand.Below(len(open))]
			w := walker{open: d.undecided, body: body{o.point}, way: o.way}
			w.open.remove(o.point)
			w.step()
			if c.rand.Below(4) == 0 {
				w.coil(&c.rand, length, length+4)
			} else {
				w.wander(&c.rand, length, length+4)
			}
			cost := w.open.roughness() + w.body.fuss() + wLen*max(length-len(w.body), len(w.body)-length)/length - wLure*min(5, o.lure)
			if best == nil || cost < bestCost {
				best, bestCost = slices.Clone(w.body), cost
			}
		}
		d.decide(best, i)
		d.bodies = append(d.bodies, best)
	}
	return &d
}
