package interact

import (
	"context"
	"fmt"
	"strconv"
	"testing"
)

func TestAButtonReadsItsSubjectFromThePressOrFromTheMessage(t *testing.T) {
	season := Button[int]{Action: "close-season", Spell: strconv.Itoa, Parse: strconv.Atoi}
	page := Button[int]{Action: "page-shown", Spell: strconv.Itoa, Parse: strconv.Atoi}
	route := season.On(func(_ context.Context, req *Request, number int) (Reply, error) {
		shown, found := page.Shown(req)
		return say(fmt.Sprint(number, " ", req.Argument(), " ", shown, " ", found)), nil
	})
	for payload, want := range map[string]string{
		`{"data": {"custom_id": "3:close-season:Autumn: part 2"}}`:                                                                  "3 Autumn: part 2 0 false",
		`{"data": {"custom_id": "3:close-season:"}, "message": {"components": [{"components": [{"custom_id": "7:page-shown:"}]}]}}`: "3  7 true",
		`{"data": {"custom_id": "three:close-season:"}}`:                                                                            errUnknownButton.Error(),
	} {
		req := new(Request)
		if err := req.Decode([]byte(payload)); err != nil {
			t.Fatal(err)
		}
		if got := prepare(t.Context(), req, route.run).Message.Content; got != want {
			t.Errorf("%s: got %q, want %q", payload, got, want)
		}
	}
}
