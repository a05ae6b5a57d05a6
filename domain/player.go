package domain

// Player holds one player's game and record on a given date. Create one with [RestorePlayer]. Its methods take raw
// input, and leave the state unchanged if they reject it.
type Player struct {
	browserID     BrowserID
	today         Date
	game          BridgeGame
	config        GameConfig
	end           GameEnd
	history       ScoreHistory
	record        Record
	lastDailyDate Date
	finishedGames []GameView
}

// GameEnd holds the date on which a game ended, and the personal bests that it set. It is zero until the game ends.
type GameEnd struct {
	Day      Date
	NewBests PersonalBests
}

// StartGame parses size as a length, and starts a game on a new random bridge.
func (p *Player) StartGame(size string) error {
	length, err := ParseLength(size)
	if err != nil {
		return err
	}
	return p.startWithConfig(GameConfig{Code: NewRandomCode(length)})
}

// AcceptLink starts or resumes a game on link's bridge. The sender's score becomes the rival, unless the link is the
// player's own.
func (p *Player) AcceptLink(link Link) error {
	invitation, err := p.ResolveLink(link)
	if err != nil {
		return err
	}
	return p.startOrResume(invitation.Config)
}

// startOrResume starts a game with config. If that bridge is already in progress, it replaces only the config.
func (p *Player) startOrResume(config GameConfig) error {
	if p.isPlaying(config.Code) {
		p.config = config
		return nil
	}
	return p.startWithConfig(config)
}

func (p *Player) startWithConfig(config GameConfig) error {
	bridge, err := config.Code.makeBridge()
	if err != nil {
		return err
	}
	p.abandonGame()
	p.resetGame(bridge, config)
	return nil
}

func (p *Player) resetGame(bridge Bridge, config GameConfig) {
	p.game, p.config, p.end = NewBridgeGame(bridge), config, GameEnd{}
	if config.Kind == KindDaily {
		p.lastDailyDate = p.today
	}
}

// Move calls [BridgeGame.Move], and records the game if it ends.
func (p *Player) Move(inputs ...string) error {
	if err := p.game.Move(inputs...); err != nil {
		return err
	}
	p.finishIfOver()
	return nil
}

// ApplyCommand calls [BridgeGame.ApplyCommand], and records the game if it ends.
func (p *Player) ApplyCommand(input string) error {
	if err := p.game.ApplyCommand(input); err != nil {
		return err
	}
	p.finishIfOver()
	return nil
}

func (p *Player) finishIfOver() {
	if p.game.Phase().IsOver() {
		p.finishGame()
	}
}

// abandonGame ends the game in progress, if any, as a quit. A game without a step is discarded instead.
func (p *Player) abandonGame() {
	switch {
	case p.game.progress.EndsAsQuit():
		p.game.quit()
		p.finishGame()
	case p.game.Phase().IsInProgress() && p.config.Kind == KindDaily:
		p.lastDailyDate = 0 // The bridge of the discarded game is new again.
	}
}

func (p *Player) finishGame() {
	previous, entry := p.record, BridgeScore{p.config.Code, p.game.progress.Score()}
	if p.config.Kind.IsScored() {
		p.history = p.history.Add(entry).truncate(p.today)
	}
	p.addToRecord(entry)
	p.end = GameEnd{Day: p.today, NewBests: p.record.findNewBests(previous)}
	p.finishedGames = append(p.finishedGames, p.Game())
}

// FinishedGames returns the games that have ended since RestorePlayer.
func (p *Player) FinishedGames() []GameView { return p.finishedGames }

func (p *Player) isPlaying(code Code) bool {
	return code == p.config.Code && p.game.Phase().IsInProgress()
}
