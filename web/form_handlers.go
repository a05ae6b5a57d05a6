package web

import (
	"errors"

	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/views"
	"bridge/web/session"
)

func (a *app) handleStartGame(r *playerRequest) error {
	if err := a.updatePlayer(r, startGame); err != nil {
		return a.reject(r, err, newRejectedGameBuilder(err))
	}
	return a.respond(r, views.HomePath, buildHomePage)
}

func startGame(r *playerRequest) error {
	switch {
	case len(r.form["size"])+len(r.form["code"]) > 1:
		return domain.ErrTooManyValues
	case r.form.Has("code"):
		return r.player.AcceptLink(r.parseFormRoute().Link)
	}
	return r.player.StartGame(r.form.Get("size"))
}

// parseFormRoute returns the route in an invitation's hidden fields. The field "daily" means the day on which the form
// is sent, even if the page was rendered the day before.
func (r *playerRequest) parseFormRoute() views.BridgeRoute {
	if r.form.Has("daily") {
		return views.NewDailyRoute(r.today())
	}
	return views.BridgeRoute{Code: r.form.Get("code"), Scores: r.form.Get("rival"), SenderHash: r.form.Get("mark")}
}

// newRejectedGameBuilder returns the builder of the page that follows a form for a new game, rejected with cause.
func newRejectedGameBuilder(cause error) pageBuilder {
	return func(r *playerRequest) (templ.Component, error) {
		switch {
		case isInputError(cause):
			return buildRejectedStartPage(r, true), nil
		case r.form.Has("code"):
			return buildRejectedInvitationPage(r)
		case r.player.IsBetweenGames():
			return buildRejectedStartPage(r, false), nil
		}
		return buildHomePage(r)
	}
}

// buildRejectedStartPage keeps the submitted length in its field, and marks it if isInvalid is set.
func buildRejectedStartPage(r *playerRequest, isInvalid bool) templ.Component {
	data := views.StartPageData{PlayerView: r.player.View()}
	if r.form.Has("size") {
		data.SubmittedLength, data.LengthInvalid = new(r.form.Get("size")), isInvalid
	}
	r.pageContext.CurrentPath = views.StartPath
	return views.StartPage(r.pageContext, data)
}

// buildRejectedInvitationPage shows the form's invitation again, or the home page if that is invalid or redundant.
func buildRejectedInvitationPage(r *playerRequest) (templ.Component, error) {
	route := r.parseFormRoute()
	invitation, err := r.player.ResolveLink(route.Link)
	if err != nil && !isInputError(err) {
		return nil, err
	}
	if err != nil || r.player.IsRedundantInvitation(invitation) {
		return buildHomePage(r)
	}
	return buildBridgePage(r, route, invitation), nil
}

func (a *app) handleMove(r *playerRequest) error {
	if err := a.updatePlayer(r, applyMove); err != nil {
		return a.reject(r, err, buildHomePage)
	}
	return a.respond(r, views.HomePath, buildGameFragment)
}

func applyMove(r *playerRequest) error { return r.player.Move(r.form["move"]...) }

func (a *app) handleCommand(r *playerRequest) error {
	if err := a.updatePlayer(r, applyCommand); err != nil {
		return a.reject(r, err, buildHomePage)
	}
	return a.respond(r, views.HomePath, buildGameFragment)
}

func applyCommand(r *playerRequest) error {
	if len(r.form["command"]) > 1 {
		return domain.ErrTooManyValues
	}
	return r.player.ApplyCommand(r.form.Get("command"))
}

// buildGameFragment builds only the elements that a step or a retry changes. It builds a whole page if the game has
// ended, or if another tab has switched the language.
func buildGameFragment(r *playerRequest) (templ.Component, error) {
	game := r.player.Game()
	if language := findFormLanguage(r.form); game.Phase.IsOver() || language != nil && language != r.pageContext.Messages {
		return buildHomePage(r)
	}
	return views.GameFragment(r.pageContext, &game), nil
}

func (a *app) handleImport(r *playerRequest) error {
	if err := a.updatePlayer(r, importRecord); err != nil {
		return a.reject(r, err, buildRejectedImportPage)
	}
	return a.respond(r, views.RecordPath+"?"+views.MergedParam, buildMergedRecordPage)
}

func importRecord(r *playerRequest) error {
	imported, err := r.store.DecryptRecord(r.form.Get("record"))
	if err != nil {
		return err
	}
	r.player.ImportRecord(imported)
	return nil
}

func buildMergedRecordPage(r *playerRequest) (templ.Component, error) {
	return newRecordPage(r, true), nil
}

// buildRejectedImportPage shows the form's import page again, or the home page if its record token is invalid.
func buildRejectedImportPage(r *playerRequest) (templ.Component, error) {
	page, err := buildImportPage(r, r.form.Get("record"))
	if errors.Is(err, session.ErrInvalidToken) {
		return buildHomePage(r)
	}
	return page, err
}
