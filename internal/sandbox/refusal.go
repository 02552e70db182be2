package sandbox

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// Discord's JSON error codes.
const (
	CodeUnknownChannel      = 10003
	CodeUnknownGuild        = 10004
	CodeUnknownMember       = 10007
	CodeUnknownMessage      = 10008
	CodeUnknownRole         = 10011
	CodeUnknownWebhook      = 10015
	CodeUnknownInteraction  = 10062
	CodeTooManyEmojis       = 30008
	CodeTooManyCreations    = 30034
	CodeTooManyOldEdits     = 30046
	CodeTooLarge            = 40005
	CodeAlreadyAnswered     = 40060
	CodeTooManyFollowUps    = 40094
	CodeMissingAccess       = 50001
	CodeNotAuthor           = 50005
	CodeEmptyMessage        = 50006
	CodeMissingPermissions  = 50013
	CodeWrongChannelType    = 50024
	CodeInvalidWebhookToken = 50027
	CodeInvalidFormBody     = 50035
	CodeThreadArchived      = 50083
	CodeInvalidJSON         = 50109
	CodeEntryPointRemoved   = 50240
	CodeThreadExists        = 160004
	CodeThreadLocked        = 160005
	CodeTooManyThreads      = 160006
	CodeAutoMod             = 200000
	CodeHarmfulLink         = 240000
)

// Codes that blame nothing are those a correct bot cannot foresee.
var knownCodes = map[int]struct {
	status  int
	message string
	blame   ViolationKind
}{
	CodeUnknownChannel:      {404, "Unknown Channel", ""},
	CodeUnknownMessage:      {404, "Unknown Message", ""},
	CodeUnknownGuild:        {404, "Unknown Guild", ""},
	CodeUnknownMember:       {404, "Unknown Member", ""},
	CodeUnknownRole:         {404, "Unknown Role", ""},
	CodeUnknownWebhook:      {404, "Unknown Webhook", DeadToken},
	CodeUnknownInteraction:  {404, "Unknown interaction", LateAnswer},
	CodeTooManyEmojis:       {400, "Maximum number of emojis reached", ""},
	CodeTooManyCreations:    {429, "Max number of daily application command creates has been reached (200)", OverQuota},
	CodeTooManyOldEdits:     {429, "Maximum number of edits to messages older than 1 hour reached.", ""},
	CodeTooLarge:            {413, "Request entity too large", InvalidBody},
	CodeAlreadyAnswered:     {400, "Interaction has already been acknowledged.", DoubleAnswer},
	CodeTooManyFollowUps:    {400, "This interaction has hit the maximum number of follow up messages", OverQuota},
	CodeMissingAccess:       {403, "Missing Access", ""},
	CodeNotAuthor:           {403, "Cannot edit a message authored by another user", InvalidBody},
	CodeEmptyMessage:        {400, "Cannot send an empty message", InvalidBody},
	CodeMissingPermissions:  {403, "Missing Permissions", ""},
	CodeInvalidWebhookToken: {401, "Invalid Webhook Token", DeadToken},
	CodeInvalidFormBody:     {400, "Invalid Form Body", InvalidBody},
	CodeThreadArchived:      {400, "Thread is archived", ""},
	CodeInvalidJSON:         {400, "The request body contains invalid JSON.", InvalidBody},
	CodeEntryPointRemoved:   {400, "You cannot remove this app's Entry Point command in a bulk update operation.", InvalidBody},
	CodeThreadLocked:        {403, "Thread is locked", ""},
	CodeThreadExists:        {400, "A thread has already been created for this message", ""},
	CodeTooManyThreads:      {400, "Maximum number of active threads reached", ""},
	CodeWrongChannelType:    {400, "Cannot execute action on this channel type", InvalidBody},
	CodeAutoMod:             {400, "Message was blocked by automatic moderation", ""},
	CodeHarmfulLink:         {400, "Message blocked by harmful links filter", ""},
}

// refusal is an error answer. Its exported fields are the body.
type refusal struct {
	Message    string          `json:"message"`
	Code       int             `json:"code"`
	Errors     json.RawMessage `json:"errors,omitempty"`
	RetryAfter float64         `json:"retry_after,omitempty"`
	Global     *bool           `json:"global,omitempty"`

	status int
	blame  ViolationKind
	detail string
}

func refuse(code int) *refusal {
	known := knownCodes[code]
	return &refusal{Message: known.message, Code: code, status: known.status, blame: known.blame}
}

func refuseStatus(status int, blame ViolationKind) *refusal {
	return &refusal{Message: fmt.Sprintf("%d: %s", status, http.StatusText(status)), status: status, blame: blame}
}

// invalid refuses the field at a dotted path, nesting the reason as Discord does.
func invalid(path, code, message string) *refusal {
	tree := fmt.Sprintf(`{"_errors":[{"code":%s,"message":%s}]}`, encode(code), encode(message))
	for _, key := range slices.Backward(strings.Split(path, ".")) {
		if key != "" {
			tree = fmt.Sprintf(`{%s:%s}`, encode(key), tree)
		}
	}
	no := refuse(CodeInvalidFormBody)
	no.Errors, no.detail = json.RawMessage(tree), strings.TrimPrefix(path+": "+message, ": ")
	return no
}

func (r *refusal) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s (HTTP %d, code %d) %s", r.Message, r.status, r.Code, r.detail))
}
