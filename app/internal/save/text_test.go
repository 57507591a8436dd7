package save

import (
	"strings"
	"testing"
	"time"

	"hedgerow/sim/record"
)

func TestPastedTextMayBeMangled(t *testing.T) {
	want := sample()
	want.Settings = record.New().Settings
	for name, text := range map[string]string{
		"clean":               version1,
		"BOM and spaces":      "\uFEFF \t" + version1 + "\r\n\r\n",
		"broken everywhere":   strings.Join(strings.Split(version1, ""), "\r\n"),
		"no-break spaces":     strings.ReplaceAll(version1, " ", "\u00a0"),
		"invisible marks":     strings.ReplaceAll(version1, "e", "e\u200b\u00ad"),
		"curly quotes":        strings.NewReplacer(` "`, " “", `"`, "”").Replace(version1),
		"capitals":            strings.ToUpper(version1),
		"quoted in a reply":   "> " + strings.ReplaceAll(version1, "\n", "\n> "),
		"inside a whole note": "Here it is:\n\n" + version1 + "\nSent from my phone",
	} {
		got := record.New()
		// Nine levels, three scores and two games.
		if improved, err := Import(text, &got); improved != 14 || err != nil {
			t.Fatalf("%s: %d improved, %v", name, improved, err)
		}
		expect(t, name, got, want)
	}
}

func TestImportMergesAndKeepsTheGamesHere(t *testing.T) {
	here := record.New()
	finish(&here, 1, 5)
	finish(&here, 3, 99999)
	finish(&here, 50, 7)
	here.Tangle.Level, here.Burrow.State.Level = 51, 2
	if improved, err := Import(version1, &here); improved != 11 || err != nil {
		t.Fatal(improved, err)
	}
	for level, want := range map[int]time.Duration{1: 5, 3: 12333, 50: 7} {
		if got := here.Bests.Tangle(level).Plain.Time; got != want*time.Millisecond {
			t.Errorf("level %d took %v", level, got)
		}
	}
	if here.Tangle.Level != 51 || here.Burrow.State.Level != 2 {
		t.Error("a game in progress was replaced")
	}
	if improved, err := Import(version1, &here); improved != 0 || err != nil {
		t.Error("a second import:", improved, err)
	}
}

func TestARefusedImportSaysWhyAndChangesNothing(t *testing.T) {
	for text, want := range map[string]refusal{
		" \n":                                   errEmpty,
		`{"name":"Ada"}`:                        errForeign,
		version1[:len(version1)-9]:              errDamaged,
		version1[1:]:                            errDamaged,
		altered(t, "9999:", "99999:"):           errDamaged,
		altered(t, `save": 1`, `save": 2`):      errNewer,
		version1 + strings.Repeat(" ", maxSize): errTooBig,
	} {
		p := record.New()
		if improved, err := Import(text, &p); err != want || improved != 0 || p != record.New() {
			t.Errorf("%.40q: %d improved, %v; want %v", text, improved, err, want)
		}
		if strings.ContainsFunc(want.Error(), func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Errorf("%q is not one line of ASCII", want)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, seed := range seeds() {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		before := record.New()
		finish(&before, 5, 1000)
		p := before
		improved, err := Import(text, &p)
		if err != nil && (p != before || improved != 0) {
			t.Fatal("changed despite", err)
		}
		if p.Bests.Merge(&before.Bests) != 0 || p.Settings != before.Settings {
			t.Fatal("lost a best or a setting")
		}
		checkPlayable(t, p)
	})
}
