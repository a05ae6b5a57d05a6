package views

import "strings"

// Paths of pages, relative to the base path.
const (
	HomePath   = "/"       // HomePath shows the start page, the game or its result, according to the phase.
	StartPath  = "/new"    // StartPath shows the start page at any time.
	DailyPath  = "/daily"  // DailyPath is an invitation to today's bridge, whichever day that is.
	BridgePath = "/b"      // BridgePath starts a [BridgeRoute]. Alone, it takes a size and redirects to a new bridge.
	RecordPath = "/record" // RecordPath shows the record, and takes the form that merges another into it.
	HelpPath   = "/help"   // HelpPath shows the help. The path of the page to return to may follow it.
)

// Paths of form actions.
const (
	GamePath     = "/game"
	MovePath     = "/move"
	CommandPath  = "/command"
	LanguagePath = "/language"
)

// Query parameters without a value.
const (
	MergedParam  = "merged"  // MergedParam is in the redirect to [RecordPath] after a merge.
	RecheckParam = "recheck" // RecheckParam is in the form actions of a page that asks the player to allow cookies.
)

// BuildHelpPath returns the path of the help page that links back to returnPath.
func BuildHelpPath(returnPath string) string { return strings.TrimSuffix(HelpPath+returnPath, "/") }

// BuildImportPath returns the path of the import page for a record token.
func BuildImportPath(token string) string { return RecordPath + "/" + token }

// IsImportPath reports whether path holds a record token, even a truncated one.
func IsImportPath(path string) bool { return strings.HasPrefix(path, BuildImportPath("")) }
