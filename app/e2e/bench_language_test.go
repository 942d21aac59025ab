//go:build bench && !js

package e2e

import (
	"testing"

	"yesand/app/e2e/drive"
)

const chooseGerman = `localStorage.setItem("yesand:language", "de")`

func BenchmarkGerman(b *testing.B) {
	l := newLab(b)
	game := l.releaseBackup(200)
	german, english := player{tab: l.playing(drive.Dist, game)}, player{tab: l.playing(drive.Dist, game)}
	german.tab.Exec(chooseGerman)
	for range 7 {
		german.round(timedRolls)
		english.round(timedRolls)
	}
	german.tab.See("nav", "Helden")
	var germanAnswers, englishAnswers samples
	for range 5 {
		germanAnswers.add(l.firstAnswer(english.tab.Origin, chooseGerman))
		englishAnswers.add(l.firstAnswer(english.tab.Origin))
	}
	report("Installed start in German", "English", german.starts, english.starts)
	report("Tap in German", "English", german.taps, english.taps)
	report("First answer on slow 4G in German", "English", germanAnswers, englishAnswers)
}
