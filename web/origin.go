package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"
)

// resolveOrigin returns the scheme and host at which the player reaches the game. It uses -url if that is set, then the
// origin that the browser reports, and otherwise infers it from Host. Forged headers affect only their sender.
func (a *app) resolveOrigin(r *http.Request) (origin string, isInferred bool) {
	if a.publicURL.Origin != "" {
		return a.publicURL.Origin, false
	}
	if reported := getReportedOrigin(r); reported != "" {
		if _, host, _ := strings.Cut(reported, "://"); host != r.Host {
			a.warnMissingURL("a proxy rewrites Host; set -url to the public URL, so that every link and preview uses it")
		}
		return reported, false
	}
	scheme, _, _ := strings.Cut(r.Header.Get(echo.HeaderXForwardedProto), ",")
	if strings.EqualFold(strings.TrimSpace(scheme), "https") {
		return "https://" + r.Host, true
	}
	return "http://" + r.Host, true
}

// getReportedOrigin returns the origin from Origin or Referer of a same-origin request, and "" for any other request.
func getReportedOrigin(r *http.Request) string {
	if r.Header.Get("Sec-Fetch-Site") != "same-origin" {
		return ""
	}
	if origin := r.Header.Get(echo.HeaderOrigin); strings.HasPrefix(origin, "http") {
		return origin
	}
	if referer, err := url.Parse(r.Referer()); err == nil && strings.HasPrefix(referer.Scheme, "http") {
		return referer.Scheme + "://" + referer.Host
	}
	return ""
}
