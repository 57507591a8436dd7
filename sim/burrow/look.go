package burrow

// Footing is what a cell is to stand on.
type Footing uint8

const (
	// OnNothing is a cell outside the meadow.
	OnNothing Footing = iota
	OnGrass
	OnRoad
	OnStone
	OnWater
	OnBurrow
)

// Sight is what can be seen of one cell.
type Sight struct {
	Footing Footing
	// Side is where a road's traffic comes from: Left or Right.
	Side Move
	// On is the vehicle on the cell now, and Next is the one that comes next.
	On, Next Passing
	// Safe says that standing here for the coming turn costs nothing.
	Safe bool
	// SafeIn is how many turns must pass before that is so, or -1 if it never is.
	SafeIn int
}

// Passing is a vehicle as seen from a cell.
type Passing struct {
	// Present is false if there is no such vehicle.
	Present bool
	Kind    Kind
	// InView is false while the vehicle is beyond the meadow's edge.
	InView bool
	// Cells is how far its nose is from the cell's middle, to the nearest cell:
	// 1 is the cell next door. It is 0 for the vehicle on the cell.
	Cells int
	// Arrives is how long the cell can be stood on before this vehicle hits.
	// Arrives.Turns is 0 if it hits in the coming turn.
	Arrives Delay
	// Clears is how long to wait until this vehicle has left the cell.
	Clears Delay
}

// Delay is one stretch of time, in whole steps and in whole turns.
type Delay struct{ Steps, Turns int }

// Look describes a cell, for a player who cannot see the picture.
func Look(s State, m *Meadow, c Cell) Sight {
	sight := Sight{Footing: m.footing(c)}
	switch sight.Footing {
	case OnNothing, OnWater:
		sight.SafeIn = -1
	case OnRoad:
		sight.Side = Left
		if m.Rows[c.Row].Laps < 0 {
			sight.Side = Right
		}
		sight.On, sight.Next = m.passing(c, s.Tick)
		sight.SafeIn = m.safeIn(c, s.Tick)
	}
	sight.Safe = sight.SafeIn == 0
	return sight
}

func (m *Meadow) footing(c Cell) Footing {
	switch {
	case !c.inside():
		return OnNothing
	case c == m.Burrow:
		return OnBurrow
	case m.Water(c):
		return OnWater
	}
	return [...]Footing{Grass: OnGrass, Road: OnRoad, Stream: OnStone}[m.Rows[c.Row].Ground]
}

// safeIn counts the turns until one passes with no vehicle touching the cell.
func (m *Meadow) safeIn(c Cell, tick int) int {
	for turns := range m.Slots + 1 {
		end := tick + m.turnSteps(tick)
		if !m.Swept(c.Row, tick, end).Has(c.Col) {
			return turns
		}
		tick = end % m.Cycle
	}
	return -1
}

// passing finds the vehicle on a road's cell and the next to reach it. Lengths
// are in Units times the cycle, as in Swept.
func (m *Meadow) passing(c Cell, tick int) (on, next Passing) {
	lane := &m.Rows[c.Row]
	cell := Unit * m.Cycle
	track, velocity := lane.Track*cell, lane.Laps*lane.Track*Unit
	speed := max(velocity, -velocity)
	nearest := track
	for _, v := range lane.Vehicles {
		left, length := wrap(v.Left*m.Cycle+velocity*tick, track), v.Length*m.Cycle
		// away is how far the nose has to go to hit; past, how much further to be gone.
		away := c.Col*cell + graze*m.Cycle - (left + length)
		if velocity < 0 {
			away = left - ((c.Col+1)*cell - graze*m.Cycle)
		}
		away = wrap(away, track)
		past := length + cell - 2*graze*m.Cycle
		if leaving := away + past - track; leaving > 0 {
			on = Passing{Present: true, Kind: v.Kind, InView: true, Clears: m.until(tick, (leaving+speed-1)/speed)}
		}
		if away < nearest {
			nearest = away
			toEdge := c.Col*cell + graze*m.Cycle
			if velocity < 0 {
				toEdge = (Cols-1-c.Col)*cell + graze*m.Cycle
			}
			next = Passing{
				Present: true, Kind: v.Kind, InView: away < toEdge,
				Cells:   max((away+cell-graze*m.Cycle)/cell, 1),
				Arrives: Delay{away / speed, m.SlotAt(tick+away/speed) - m.SlotAt(tick)},
				Clears:  m.until(tick, (away+past+speed-1)/speed),
			}
		}
	}
	return on, next
}

// until is a wait of at least one step, with the turns it takes to see it out.
func (m *Meadow) until(tick, steps int) Delay {
	return Delay{steps, m.SlotAt(tick+steps-1) - m.SlotAt(tick) + 1}
}
