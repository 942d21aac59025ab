// Command proof lists the faults of a language's folder, or prints deals and twists from it to be read.
// Run it from the top of the project.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"yesand/static/languages"
)

func main() {
	seed := flag.Uint64("sample", 0, "print 30 deals and 60 twists from this seed, which is 1 or more")
	spell := flag.Bool("spell", false, "list the words that hunspell and spelling.txt lack")
	flag.Parse()
	if err := run(flag.Args(), *seed, *spell); err != nil {
		fmt.Fprintln(os.Stderr, "proof:", err)
		os.Exit(1)
	}
}

func run(args []string, seed uint64, spell bool) error {
	if len(args) != 1 {
		return errors.New("usage: proof [-sample SEED | -spell] TAG")
	}
	folder, err := languages.Read(".", args[0])
	if err != nil {
		return err
	}
	if spell {
		words, err := folder.Misspelt(".")
		fmt.Println(strings.Join(words, " "))
		return err
	}
	if seed == 0 {
		return check(folder)
	}
	sample, err := folder.Sample(seed)
	fmt.Print(sample)
	return err
}

func check(folder languages.Folder) error {
	english, err := languages.Read(".", languages.English)
	if err != nil {
		return err
	}
	faults := folder.Check(english)
	for _, fault := range faults {
		fmt.Println(fault)
	}
	if len(faults) > 0 {
		return fmt.Errorf("faults in %s: %d", folder.Tag, len(faults))
	}
	return nil
}
