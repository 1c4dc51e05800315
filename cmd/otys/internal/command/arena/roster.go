package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/otys-online/otys/cmd/otys/internal/cli/usage"
	"github.com/otys-online/otys/cmd/otys/internal/entrant"
	"github.com/otys-online/otys/cmd/otys/internal/linebot"
	"github.com/otys-online/otys/cmd/otys/internal/term/printable"
	"github.com/otys-online/otys/internal/gamefile"
	"github.com/otys-online/otys/pkg/bot"
)

const (
	maxMembers   = 2000
	maxListBytes = 1 << 20

	filesAdvice = "if each entrant is one file, say how to start it, as in: --run 'python3 {}'"
)

// member is an entrant of a league.
type member struct {
	name string
	// bot is a BOT of the command line, dir is where its program runs, and file is what {} stands for in its command.
	bot, dir, file string
}

func (m member) isProgram() bool { return entrant.IsProgram(m.bot) }

// readRoster finds the members that the arguments name: bots, lists, programs' files and folders.
func readRoster(args []string, folderCommand string, warnings io.Writer) (members []member, err error) {
	for _, arg := range args {
		known, notBot := entrant.Parse(arg, bot.Budget{})
		var more []member
		switch info, err := os.Stat(arg); {
		case notBot == nil:
			more = []member{{name: known.Name, bot: known.Name}}
		case errors.Is(err, fs.ErrNotExist):
			return nil, fmt.Errorf("there is no file or folder %q, and %w", arg, notBot)
		case err == nil && info.IsDir():
			if more, err = readFolder(arg, folderCommand, warnings); err != nil {
				return nil, err
			}
		case runsFiles(folderCommand) && !isList(arg):
			more = []member{memberInFile(arg, arg, folderCommand)}
		case filepath.Ext(arg) != "" && !isList(arg):
			return nil, usage.Errorf("%q is no list, which is saved as .txt, .csv or .tsv; %s", arg, filesAdvice)
		default:
			if more, err = readList(arg); err != nil {
				return nil, err
			}
		}
		members = append(members, more...)
	}
	if len(members) < 2 || len(members) > maxMembers {
		return nil, usage.Errorf("a league has 2 to %d entrants, not %d; name bots, a list, or a folder with a folder for each", maxMembers, len(members))
	}
	for i, m := range members {
		if slices.ContainsFunc(members[:i], func(earlier member) bool { return earlier.name == m.name }) {
			return nil, usage.Errorf("two entrants have the name %q", m.name)
		}
	}
	return members, nil
}

// isList goes by the name, so that no program's lines are ever run as a list's commands.
func isList(path string) bool {
	return slices.Contains([]string{".txt", ".csv", ".tsv"}, strings.ToLower(filepath.Ext(path)))
}

func runsFiles(command string) bool { return strings.Contains(command, linebot.FileMark) }

// memberInFile is started in its file's folder. The "./" keeps a name such as -c from being a flag.
func memberInFile(name, path, command string) member {
	return member{name: name, bot: entrant.ProgramPrefix + command, dir: filepath.Dir(path), file: "." + string(filepath.Separator) + filepath.Base(path)}
}

// readFolder finds a member in each folder, or in each file if the command has a place for one.
func readFolder(parent, command string, warnings io.Writer) (members []member, err error) {
	entries, err := os.ReadDir(parent)
	if err != nil {
		return nil, err
	}
	var others []string
	for _, entry := range entries {
		// These are what tools leave behind, such as .git, __MACOSX and __pycache__.
		if strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "__") {
			continue
		}
		// A link counts as what it leads to. A broken link is an entrant whose program is missing.
		path := filepath.Join(parent, entry.Name())
		switch info, err := os.Stat(path); {
		case err == nil && info.IsDir() == runsFiles(command):
			others = append(others, entry.Name())
		case runsFiles(command):
			members = append(members, memberInFile(entry.Name(), path, command))
		default:
			members = append(members, member{name: entry.Name(), bot: entrant.ProgramPrefix + command, dir: path})
		}
	}
	kind, remedy := "folders", "name the folder that has a folder for each entrant; "+filesAdvice
	if runsFiles(command) {
		kind, remedy = "files", "leave {} out of --run if each entrant has a folder"
	}
	if len(members) == 0 {
		return nil, fmt.Errorf("%q holds no %s; %s", parent, kind, remedy)
	}
	if len(others) > 0 {
		fmt.Fprintln(warnings, printable.Line(fmt.Sprintf("Only the %s in %s take part, and not: %s", kind, parent, strings.Join(others, ", "))))
	}
	return members, nil
}

// listHeading is a spreadsheet's first row.
var listHeading = regexp.MustCompile(`(?i)^(name|naam|student|team)\n(command|commando|program|programma|bot)$`)

// readList reads lines of a name and a command, typed or saved from a spreadsheet.
func readList(path string) (members []member, err error) {
	text, err := gamefile.LoadText(path, maxListBytes)
	if err != nil {
		return nil, err
	}
	var lines []string
	for line := range strings.Lines(text) {
		if bare := strings.TrimSpace(strings.Trim(line, " \t,;\n")); bare != "" && !strings.HasPrefix(bare, "#") {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	separator := separatorOf(lines)
	for i, line := range lines {
		name, command := splitLine(line, separator)
		if i == 0 && listHeading.MatchString(name+"\n"+command) {
			continue
		}
		if name == "" {
			return nil, fmt.Errorf("%s: the line %.80q has no name", path, line)
		}
		m := member{name: name, bot: entrant.ProgramPrefix + command, dir: filepath.Dir(path)}
		if known, err := entrant.Parse(command, bot.Budget{}); err == nil {
			m.bot = known.Name
		}
		members = append(members, m)
	}
	if len(members) == 0 {
		return nil, fmt.Errorf("%s names nobody; give it lines such as: ada, python3 ada/bot.py", path)
	}
	return members, nil
}

// separatorOf finds the one that most lines have. A comma comes last, since names and commands have those too.
func separatorOf(lines []string) string {
	linesWith := func(separator string) (n int) {
		for _, line := range lines {
			if strings.Contains(line, separator) {
				n++
			}
		}
		return n
	}
	return slices.MaxFunc([]string{"\t", ";", ","}, func(a, b string) int { return cmp.Compare(linesWith(a), linesWith(b)) })
}

var quotedCell = regexp.MustCompile(`^\s*"(?:[^"]|"")*"`)

// splitLine takes all after the first cell as the command, in which quotes and separators may then be typed as they are.
// A line with one cell is both the name and the command.
func splitLine(line, separator string) (name, command string) {
	quoted := quotedCell.FindString(line)
	name, command, found := strings.Cut(line[len(quoted):], separator)
	if name = unquote(quoted + name); !found {
		return name, name
	}
	return name, unquote(strings.TrimRight(command, separator+" "))
}

func unquote(cell string) string {
	if cell = strings.TrimSpace(cell); cell == "" || quotedCell.FindString(cell) != cell {
		return cell
	}
	return strings.TrimSpace(strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`))
}
