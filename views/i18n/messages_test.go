package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"bridge/domain"
)

func TestMessages_EveryFieldIsSet(t *testing.T) {
	for _, language := range Languages {
		for field, value := range reflect.ValueOf(*language).Fields() {
			assert.False(t, value.IsZero(), "%s lacks %s", language.Locale, field.Name)
			if verdicts, ok := value.Interface().(VerdictMessages); ok {
				assert.Len(t, verdicts, 3, "verdicts of %s in %s", field.Name, language.Locale)
			}
		}
	}
}

// parseInputErrors reads the errors from the domain's source, so that a new one is tested without a change here.
func parseInputErrors(t *testing.T) (inputErrors []domain.InputError) {
	file, err := parser.ParseFile(token.NewFileSet(), "../../domain/errors.go", nil, 0)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil {
			text, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			inputErrors = append(inputErrors, domain.InputError(text))
		}
	}
	require.NotEmpty(t, inputErrors)
	return inputErrors
}

func TestMessages_AreUniqueForEachInputError(t *testing.T) {
	for _, language := range Languages {
		seen := map[string]bool{"": true}
		for _, err := range parseInputErrors(t) {
			assert.False(t, seen[language.InputErrors[err]], "%s has no unique message for %q", language.Locale, err)
			seen[language.InputErrors[err]] = true
		}
	}
}

func TestMessages_UseSingularForms(t *testing.T) {
	for actual, expected := range map[string]string{
		korean.ColumnProgress(1, 10): "10칸 중 첫 번째", korean.ColumnProgress(2, 10): "10칸 중 2번째",
		korean.WinAttempts(1): "한 번에 성공", korean.WinAttempts(2): "2번 만에 성공",
		english.SlipCount(1): "1 slip", english.SlipCount(2): "2 slips",
	} {
		assert.Equal(t, expected, actual)
	}
}
