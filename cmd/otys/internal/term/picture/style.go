// Package picture draws a game of Otys in text. Colour is never the only cue, so its lines also read well without it.
package picture

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/otys-online/otys/pkg/otys"
)

// The styles of text. They use the terminal's own sixteen colours, which suit a light or a dark background.
var (
	Strong = lipgloss.NewStyle().Bold(true).Render
	Faint  = lipgloss.NewStyle().Faint(true).Render
	Lit    = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Yellow).Render
	Alarm  = lipgloss.NewStyle().Foreground(lipgloss.Red).Render
)

var (
	kindStyles = [otys.Kinds]lipgloss.Style{
		otys.Metal: lipgloss.NewStyle().Bold(true).Foreground(lipgloss.BrightBlue),
		otys.Plant: lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Green),
		// Black fuel and white tech would each vanish on one background.
		otys.Fuel: lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Magenta),
		otys.Tech: lipgloss.NewStyle().Bold(true),
	}
	backStyles = map[string]lipgloss.Style{
		"orange": lipgloss.NewStyle().Foreground(lipgloss.Color("208")),
		"green":  lipgloss.NewStyle().Foreground(lipgloss.Green),
	}
	seatColours = [otys.MaxPlayers]ansi.BasicColor{lipgloss.Cyan, lipgloss.BrightRed, lipgloss.BrightGreen, lipgloss.BrightMagenta}
	// water darkens from the surface to level 5.
	water = [otys.Levels + 1]string{"38", "32", "26", "25", "19", "17"}
)

// SeatName gives a name its seat's colour.
func SeatName(seat int, name string) string {
	return lipgloss.NewStyle().Foreground(seatColours[(seat+otys.MaxPlayers-1)%otys.MaxPlayers]).Render(name)
}

func depth(level int, text string) string {
	return lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Color("231")).Background(lipgloss.Color(water[level])).Render(text)
}

// Fit cuts or pads text to a width on the screen.
func Fit(text string, width int) string {
	text = ansi.Truncate(text, width, "…")
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// Widest returns the width of the widest text.
func Widest(texts ...string) (width int) {
	for _, text := range texts {
		width = max(width, ansi.StringWidth(text))
	}
	return width
}

// flow puts items after a label, on as few lines as the width allows.
func flow(label string, items []string, width int) []string {
	const space = "   "
	lines := []string{label}
	for i, item := range items {
		last := &lines[len(lines)-1]
		switch {
		case i == 0:
			*last += item
		case Widest(*last+space+item) <= width:
			*last += space + item
		default:
			lines = append(lines, Fit("", Widest(label))+item)
		}
	}
	return lines
}
