package domain

// PlayerView holds everything that a page may show about a player.
type PlayerView struct {
	Game        GameView
	Record      RecordView
	Daily       DailyStatus
	GameShare   ShareData // GameShare is the share data for Game, once it is over.
	LatestShare ShareData // LatestShare is the share data for the latest shareable score.
}

// View returns the player's view data for today.
func (p *Player) View() *PlayerView {
	return &PlayerView{
		Game: p.Game(), Record: p.Record(), Daily: p.DailyStatus(),
		GameShare: p.buildGameShareData(), LatestShare: p.buildLatestShareData(),
	}
}

// GameView holds the game state that may be sent to the player. It never includes a column that is not yet revealed.
type GameView struct {
	// GameConfig.Code is zero until the game ends, since a code reveals the solution. A daily code is always included,
	// since it is only a date.
	GameConfig
	Progress
	Length   Length
	Board    Board
	Attempts Count
	NewBests PersonalBests
	Overdue  bool // Overdue is true if this is yesterday's bridge, and a win would still add that date to the streak.
}

// Game returns the view of the current or last game.
func (p *Player) Game() GameView {
	return GameView{
		GameConfig: p.getPublicConfig(), Progress: p.game.progress, Length: p.config.Code.Length(),
		Board: p.game.Board(), Attempts: p.game.Attempts(), NewBests: p.end.NewBests,
		Overdue: p.isOverdue(),
	}
}

func (p *Player) getPublicConfig() GameConfig {
	config := p.config
	config.Rival = config.getEffectiveRival()
	if !config.Code.IsDaily() && !p.game.Phase().IsOver() {
		config.Code = 0
	}
	return config
}

// DefaultLength is the length suggested to a new player. A win without a slip adds lengthIncrement columns.
const (
	DefaultLength   Length = 10
	lengthIncrement Length = 2
)

// NextLength returns the suggested length of the next bridge.
func (g GameView) NextLength() Length {
	if g.Phase == PhaseStart {
		return DefaultLength
	}
	if g.Score().IsPerfect() {
		return min(g.Length+lengthIncrement, MaxLength)
	}
	return g.Length
}
