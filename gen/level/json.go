package main

import (
	"encoding/json"
	"fmt"

	genburrow "hedgerow/gen/burrow"
	gentangle "hedgerow/gen/tangle"
	"hedgerow/sim/burrow"
	"hedgerow/sim/link"
)

// point is x, then y.
type point [2]int

type tangleJSON struct {
	Link   string    `json:"link"`
	Level  int       `json:"level"`
	Size   int       `json:"size"`
	Shape  string    `json:"shape,omitempty"`
	Arrows [][]point `json:"arrows"`
}

type meadowJSON struct {
	Link       string    `json:"link"`
	Setting    string    `json:"setting"`
	Seed       uint32    `json:"seed"`
	Level      int       `json:"level"`
	CycleSteps int       `json:"cycle_steps"`
	Slots      int       `json:"slots"`
	Start      point     `json:"start"`
	Burrow     point     `json:"burrow"`
	Rows       []rowJSON `json:"rows"`
}

type rowJSON struct {
	Kind     string        `json:"kind"`
	Stones   []int         `json:"stones,omitempty"`
	Track    int           `json:"track,omitempty"`
	Laps     int           `json:"laps,omitempty"`
	Vehicles []vehicleJSON `json:"vehicles,omitempty"`
}

type vehicleJSON struct {
	Kind   string      `json:"kind"`
	Left   json.Number `json:"left"`
	Length json.Number `json:"length"`
}

func describeTangle(l link.Link) tangleJSON {
	level := gentangle.Generate(l.Level)
	out := tangleJSON{Link: l.String(), Level: level.Number, Size: level.Size, Shape: level.Shape}
	for _, arrow := range level.Arrows {
		path := make([]point, len(arrow))
		for i, dot := range arrow {
			path[i] = point{dot.X, dot.Y}
		}
		out.Arrows = append(out.Arrows, path)
	}
	return out
}

func describeMeadow(l link.Link) meadowJSON {
	m := genburrow.Generate(l.Setting, l.Seed, l.Level)
	start := burrow.Start()
	out := meadowJSON{
		Link: l.String(), Setting: l.Setting.String(), Seed: l.Seed, Level: l.Level,
		CycleSteps: m.Cycle, Slots: m.Slots,
		Start: point{start.Col, start.Row}, Burrow: point{m.Burrow.Col, m.Burrow.Row},
	}
	for _, row := range m.Rows {
		out.Rows = append(out.Rows, describeRow(row))
	}
	return out
}

func describeRow(row burrow.Row) rowJSON {
	kinds := [...]string{burrow.Grass: "grass", burrow.Road: "road", burrow.Stream: "stream"}
	out := rowJSON{Kind: kinds[row.Ground], Track: row.Track, Laps: row.Laps}
	for col, stone := range row.Stones {
		if stone {
			out.Stones = append(out.Stones, col)
		}
	}
	for _, v := range row.Vehicles {
		out.Vehicles = append(out.Vehicles, vehicleJSON{v.Kind.String(), inCells(v.Left), inCells(v.Length)})
	}
	return out
}

// inCells writes hundredths of a cell as an exact decimal.
func inCells(units int) json.Number {
	return json.Number(fmt.Sprintf("%d.%02d", units/burrow.Unit, units%burrow.Unit))
}
