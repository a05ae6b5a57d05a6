package web

import (
	"strings"

	"golang.org/x/text/language"

	"bridge/views/i18n"
)

// maxLanguageBytes limits how much of Accept-Language is parsed. Browsers list preferred languages first, so truncating
// a longer header loses little.
const maxLanguageBytes = 256

// languageMatcher negotiates a language from an Accept-Language header.
type languageMatcher struct {
	supported []*i18n.Messages
	matcher   language.Matcher
}

func newLanguageMatcher(supported []*i18n.Messages) languageMatcher {
	var tags []language.Tag
	for _, messages := range supported {
		tags = append(tags, language.MustParse(messages.Locale))
	}
	return languageMatcher{supported, language.NewMatcher(tags)}
}

// match returns the supported language with the highest weight in header. It parses each entry separately, because the
// library rejects a whole header if one entry is unknown.
func (m languageMatcher) match(header string) *i18n.Messages {
	best, bestWeight := m.supported[0], float32(0)
	for entry := range strings.SplitSeq(header[:min(len(header), maxLanguageBytes)], ",") {
		tags, weights, _ := language.ParseAcceptLanguage(entry)
		if len(tags) == 0 || weights[0] <= bestWeight {
			continue
		}
		// The matcher may suggest a related language, so its match is used only if the base language is the same.
		if match, index, confidence := m.matcher.Match(tags[0]); confidence != language.No && getBaseLanguage(match) == getBaseLanguage(tags[0]) {
			best, bestWeight = m.supported[index], weights[0]
		}
	}
	return best
}

func getBaseLanguage(tag language.Tag) language.Base {
	base, _, _ := tag.Raw()
	return base
}
