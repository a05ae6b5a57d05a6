package web

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
)

const maxBodyBytes = 4 << 10

// parseForm returns the fields of the request's form, and rejects a cross-origin request. It avoids Request.ParseForm,
// which fails on a malformed query string, and treats a body of another content type as an empty form.
func (a *app) parseForm(c echo.Context) (url.Values, error) {
	request := c.Request()
	if err := a.csrf.Check(request); err != nil {
		a.warnMissingURL("rejected a cross-origin form; if a proxy rewrites Host, set -url to the public URL")
		return nil, fmt.Errorf("%w: %w", errCrossOrigin, err)
	}
	body, err := readBody(c)
	if err != nil {
		c.Response().Header().Set(echo.HeaderConnection, "close") // Otherwise net/http waits for the rest of the body.
		return nil, err
	}
	mediaType, _, _ := mime.ParseMediaType(request.Header.Get(echo.HeaderContentType)) // An invalid parameter leaves the type usable.
	if body != "" && mediaType != echo.MIMEApplicationForm {
		return nil, fmt.Errorf("%w: Content-Type is %q, expected %q", errMalformedForm, mediaType, echo.MIMEApplicationForm)
	}
	form, err := url.ParseQuery(body)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errMalformedForm, err)
	}
	return form, nil
}

func readBody(c echo.Context) (string, error) {
	if length := c.Request().ContentLength; length > maxBodyBytes {
		return "", fmt.Errorf("%w: Content-Length is %d, limit %d", errBodyTooLarge, length, maxBodyBytes)
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, c.Request().Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return "", fmt.Errorf("%w: limit %d: %w", errBodyTooLarge, maxBodyBytes, err)
	}
	if err != nil && c.Request().Context().Err() != nil {
		// net/http cancels the context when a read times out or the connection ends. The form may be valid, and a retry
		// of it may have been accepted, so any response could be false. This panic closes the connection without one.
		panic(http.ErrAbortHandler)
	}
	if err != nil {
		return "", fmt.Errorf("%w: read body: %w", errMalformedForm, err)
	}
	return string(body), nil
}
