package project

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Misuse is a mistake on the command line.
type Misuse string

func (m Misuse) Error() string { return string(m) }

// Parse reads flags wherever they stand among args, and returns the other
// arguments. Asked for help, it prints usage and the flags.
func Parse(flags *flag.FlagSet, usage string, args []string) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Print(usage)
			flags.SetOutput(os.Stdout)
			flags.PrintDefaults()
			return nil, err
		} else if err != nil {
			return nil, Misuse(err.Error() + " (try -help)")
		}
		if flags.NArg() == 0 {
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// Exit ends the named command: with status 2 for a Misuse, and 1 for any other error.
func Exit(name string, err error) {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		os.Exit(0)
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
	if _, misused := errors.AsType[Misuse](err); misused {
		os.Exit(2)
	}
	os.Exit(1)
}

// OnPath reports whether a program can be run by its name.
func OnPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
