package record

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hedgerow/sim/tangle"
)

func attempt(seconds time.Duration, lives int) tangle.State {
	return tangle.State{Elapsed: seconds * time.Second, Lives: lives}
}

func TestTimeAndLivesAreEachTheirOwnBest(t *testing.T) {
	var b Bests
	for i, c := range []struct {
		attempt tangle.State
		record  bool
		want    Finish
	}{
		{attempt(30, 2), false, Finish{true, 30 * time.Second, 2}},
		{attempt(30, 1), false, Finish{true, 30 * time.Second, 2}},
		{attempt(20, 1), true, Finish{true, 20 * time.Second, 2}},
		{attempt(40, 3), false, Finish{true, 20 * time.Second, 3}},
		{attempt(0, 1), true, Finish{true, time.Millisecond, 3}},
	} {
		if record := b.FinishTangle(7, c.attempt); record != c.record || b.Tangle(7) != (TangleResult{Plain: c.want}) {
			t.Fatalf("attempt %d: record %v, %+v", i, record, b.Tangle(7))
		}
	}
}

func TestAssistedClearsAreDoneButKeptApart(t *testing.T) {
	var b Bests
	relaxed, hinted := attempt(1, 3), attempt(9, 2)
	relaxed.Relaxed, hinted.Assisted = true, true
	if b.FinishTangle(1, relaxed) || b.Tangle(1) != (TangleResult{Assisted: Finish{Done: true}}) || b.TanglesDone() != 1 {
		t.Fatalf("after a relaxed clear: %+v", b.Tangle(1))
	}
	if b.FinishTangle(1, hinted) || b.FinishTangle(1, relaxed) || b.FinishTangle(1, attempt(5, 1)) {
		t.Error("a first time of its kind was a record")
	}
	want := TangleResult{Plain: Finish{true, 5 * time.Second, 1}, Assisted: Finish{true, 9 * time.Second, 2}}
	if b.Tangle(1) != want || b.TanglesDone() != 1 {
		t.Errorf("%+v, %d done", b.Tangle(1), b.TanglesDone())
	}
}

func TestOnlyRealLevelsAreKeptInOrder(t *testing.T) {
	var b Bests
	for _, level := range []int{tangle.LastLevel + 1, tangle.LastLevel, 100, 99, 1, 0, -200} {
		b.FinishTangle(level, attempt(1, 1))
	}
	var levels []int
	for level := range b.Tangles() {
		levels = append(levels, level)
	}
	if !slices.Equal(levels, []int{1, 99, 100, tangle.LastLevel}) || b.TanglesDone() != 4 {
		t.Fatal(levels, b.TanglesDone())
	}
}

func TestEachBurrowTableKeepsItsHighest(t *testing.T) {
	var b Bests
	tables := slices.Collect(BurrowTables())
	for i, table := range tables {
		b.ScoreBurrow(table, 10+i)
		b.ScoreBurrow(table, 5)
	}
	for i, table := range tables {
		if b.Burrow(table) != 10+i {
			t.Errorf("%+v has %d", table, b.Burrow(table))
		}
	}
	if len(tables) != 12 {
		t.Error(len(tables), "tables")
	}
}

func TestACopyIsASnapshot(t *testing.T) {
	var b Bests
	b.FinishTangle(1, attempt(30, 3))
	snapshot := b
	if b.FinishTangle(1, attempt(40, 3)); b != snapshot {
		t.Error("unequal with nothing improved")
	}
	b.FinishTangle(1, attempt(20, 3))
	if b == snapshot || snapshot.Tangle(1).Plain.Time != 30*time.Second {
		t.Error("the snapshot followed the original")
	}
}

// play counts the same random result in each of the bests.
func play(random *rand.Rand, into ...*Bests) {
	s := attempt(time.Duration(random.IntN(50)), 1+random.IntN(3))
	s.Assisted, s.Relaxed = random.IntN(3) == 0, random.IntN(5) == 0
	level, table, score := 90+random.IntN(20), slices.Collect(BurrowTables())[random.IntN(12)], random.IntN(99)
	for _, b := range into {
		b.FinishTangle(level, s)
		b.ScoreBurrow(table, score)
	}
}

func alike(a, b Bests) bool {
	return a.burrow == b.burrow && a.done == b.done && maps.Equal(maps.Collect(a.Tangles()), maps.Collect(b.Tangles()))
}

func TestMergingIsHavingPlayedBoth(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		var a, b, both Bests
		for range 15 {
			play(random, &a, &both)
			play(random, &b, &both)
		}
		ab, ba := a, b
		ab.Merge(&b)
		ba.Merge(&a)
		if !alike(ab, both) || !alike(ba, both) || ab.Merge(&ba) != 0 {
			t.Fatal("seed", seed)
		}
	}
}

func TestSinceIsWhatChangedAndNoMore(t *testing.T) {
	var b, want Bests
	hinted := attempt(9, 2)
	hinted.Assisted = true
	b.FinishTangle(1, attempt(30, 3))
	b.FinishTangle(2, attempt(30, 3))
	b.ScoreBurrow(BurrowTable{}, 40)
	earlier := b
	for _, into := range []*Bests{&b, &want} {
		into.FinishTangle(2, hinted)
		into.ScoreBurrow(BurrowTable{Slow: true}, 7)
	}
	fresh := b.Since(&earlier)
	if improved := earlier.Merge(&fresh); !alike(fresh, want) || improved != 2 || !alike(earlier, b) {
		t.Fatal(improved, "improved by", maps.Collect(fresh.Tangles()), fresh.burrow)
	}
}

func TestFollowOverridesTheSystemOnlyWhenSet(t *testing.T) {
	if System.Or(false) || !System.Or(true) || Off.Or(true) || !On.Or(false) {
		t.Fail()
	}
}
