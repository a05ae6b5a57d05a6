package web

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/views"
)

// pageBuilder chooses a page's component and its data. It must not change the player's game or record.
type pageBuilder func(*playerRequest) (templ.Component, error)

// withPlayer adapts the handler of a GET request to Echo. It loads the player.
func (a *app) withPlayer(handle func(*playerRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, err := a.loadRequest(c, nil)
		if err != nil {
			return err
		}
		return handle(r)
	}
}

// withPage returns a handler that renders the page from build.
func (a *app) withPage(build pageBuilder) echo.HandlerFunc {
	return a.withPlayer(func(r *playerRequest) error {
		page, err := build(r)
		if err != nil {
			return err
		}
		return r.renderPage(page)
	})
}

func (r *playerRequest) renderPage(page templ.Component) error {
	r.setProbeCookie()
	return render(r.echoContext, http.StatusOK, page)
}

func buildHomePage(r *playerRequest) (templ.Component, error) {
	if r.player.IsBetweenGames() {
		return buildStartPage(r)
	}
	if game := r.player.Game(); game.Phase.IsInProgress() {
		return views.GamePage(r.pageContext, &game), nil
	}
	return views.ResultPage(r.pageContext, r.player.View()), nil
}

func buildStartPage(r *playerRequest) (templ.Component, error) {
	return views.StartPage(r.pageContext, views.StartPageData{PlayerView: r.player.View()}), nil
}

func (a *app) handleDaily(r *playerRequest) error {
	return a.renderInvitation(r, views.NewDailyRoute(r.today()))
}

func (a *app) handleBridgeLink(r *playerRequest) error {
	return a.renderInvitation(r, views.ParseBridgeRoute(r.echoContext.Param("link")))
}

// renderInvitation renders the bridge page for route, or redirects to the game if route adds nothing to it.
func (a *app) renderInvitation(r *playerRequest, route views.BridgeRoute) error {
	invitation, err := r.player.ResolveLink(route.Link)
	if err != nil {
		return err
	}
	if r.player.IsRedundantInvitation(invitation) {
		return a.redirectHome(r.echoContext)
	}
	return r.renderPage(buildBridgePage(r, route, invitation))
}

func buildBridgePage(r *playerRequest, route views.BridgeRoute, invitation domain.Invitation) templ.Component {
	pageContext := r.pageContext
	route.Link = invitation.Payload.Link()
	if invitation.HasInvalidScore { // The path stays as it was requested, so that the notice survives a language switch.
		pageContext.Notice = cmp.Or(pageContext.Notice, pageContext.Messages.InvalidLinkScore)
	} else {
		canonical := route
		// A page with the player's score uses its dated path, since /daily shows another bridge after midnight.
		canonical.IsDailyAlias = route.IsDailyAlias && !invitation.Share.Duel.Own.Exists()
		pageContext.CurrentPath = canonical.Path()
	}
	return views.BridgePage(pageContext, views.BridgePageData{Invitation: invitation, Player: r.player.View(), Route: route})
}

// handleNewBridge redirects to the page of a new bridge, which the player can share without playing it first.
func (a *app) handleNewBridge(r *playerRequest) error {
	r.form = r.echoContext.QueryParams()
	if !r.form.Has("size") {
		return a.redirectHome(r.echoContext)
	}
	length, err := domain.ParseLength(r.form.Get("size"))
	if err != nil {
		return a.reject(r, err, newRejectedGameBuilder(err))
	}
	return a.redirect(r.echoContext, views.BridgeRoute{Code: domain.NewRandomCode(length).String(), ShareFirst: true}.Path())
}

// buildHelpPage links back to the page whose path follows the help's own. It ignores any other path, and one with a
// record token, which a proxy would log under this route.
func (a *app) buildHelpPage(r *playerRequest) (templ.Component, error) {
	returnPath := a.resolvePagePath(r.echoContext.Echo(), "/"+r.echoContext.Param("*"))
	if views.IsImportPath(returnPath) {
		returnPath = views.HomePath
	}
	r.pageContext.CurrentPath = views.BuildHelpPath(returnPath)
	return views.HelpPage(r.pageContext, returnPath), nil
}

func buildRecordPage(r *playerRequest) (templ.Component, error) {
	return newRecordPage(r, r.echoContext.QueryParams().Has(views.MergedParam)), nil
}

func newRecordPage(r *playerRequest, isAfterImport bool) templ.Component {
	r.pageContext.CurrentPath = views.RecordPath
	return views.RecordPage(r.pageContext, views.RecordPageData{
		RecordView: r.player.Record(), RecentGames: r.player.RecentGames(),
		Token: r.store.EncryptRecord(r.player.ExportRecord()), IsAfterImport: isAfterImport,
	})
}

func buildTokenPage(r *playerRequest) (templ.Component, error) {
	return buildImportPage(r, r.echoContext.Param("token"))
}

func buildImportPage(r *playerRequest, token string) (templ.Component, error) {
	imported, err := r.store.DecryptRecord(token)
	if err != nil {
		return nil, err
	}
	r.pageContext.CurrentPath = views.BuildImportPath(token)
	return views.ImportPage(r.pageContext, views.ImportPageData{
		Own: r.player.Record(), Imported: imported.ViewAt(r.today()), Token: token,
		AlreadyMerged: r.player.ContainsRecord(imported), MayUndercount: r.player.MayUndercount(imported),
	}), nil
}
