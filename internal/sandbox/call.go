package sandbox

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"
)

const (
	maxFileBytes    = 10 << 20
	maxRequestBytes = 25 << 20
)

// call is a request being served.
type call struct {
	Request
	http        *http.Request
	header      http.Header // of the answer
	uploads     []Attachment
	interaction *Interaction // whose token is in the path, if it is known
	malformed   *refusal
}

// readCall does the slow part of a request, which needs no lock.
func (s *Server) readCall(r *http.Request, route string, header http.Header) *call {
	req := &call{http: r, header: header, Request: Request{
		Method:    r.Method,
		Path:      strings.TrimPrefix(r.URL.Path, APIPath),
		Route:     route,
		At:        time.Now(),
		ChannelID: r.PathValue("channel_id"),
		MessageID: r.PathValue("message_id"),
	}}
	r.Body = http.MaxBytesReader(nil, r.Body, maxRequestBytes)
	if r.Method == http.MethodPost || r.Method == http.MethodPatch || r.Method == http.MethodPut && r.PathValue("role_id") == "" {
		req.malformed = req.readBody()
	}
	req.Files, req.Bytes = len(req.uploads), req.Bytes+len(req.Body)
	if req.IsCallback() {
		var head struct{ Type CallbackType }
		_ = json.Unmarshal(req.Body, &head) // the endpoint reports what is wrong
		req.CallbackType = head.Type
	}
	if req.isInteractionRoute() {
		s.mu.Lock()
		req.interaction = s.interactions[r.PathValue("interaction_token")+r.PathValue("webhook_token")]
		s.mu.Unlock()
	}
	if req.interaction != nil {
		req.ChannelID = req.interaction.place.ID
	}
	if s.config.CheckBody != nil && req.malformed == nil && req.Body != nil {
		if err := s.config.CheckBody(req.Request); err != nil {
			req.malformed = invalid("", "SCHEMA_MISMATCH", err.Error())
		}
	}
	return req
}

func (req *call) readBody() *refusal {
	var err error
	switch mediaType, _, _ := mime.ParseMediaType(req.http.Header.Get("Content-Type")); mediaType {
	case "application/json":
		req.Body, err = io.ReadAll(req.http.Body)
	case "multipart/form-data":
		err = req.readParts()
	default:
		return invalid("", "CONTENT_TYPE_INVALID", "Expected \"Content-Type\" to be application/json or multipart/form-data.")
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(CodeTooLarge)
	}
	if err != nil || !json.Valid(req.Body) {
		no := refuse(CodeInvalidJSON)
		if req.http.Context().Err() != nil {
			no.blame = "" // the bot hung up halfway, as it may
		}
		return no
	}
	return nil
}

func (req *call) readParts() error {
	parts, err := req.http.MultipartReader()
	if err != nil {
		return err
	}
	req.Body = []byte("{}")
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF means a truncated body
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(http.MaxBytesReader(nil, part, maxFileBytes))
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			req.Body = data
		} else if part.FileName() != "" {
			req.Bytes += len(data)
			req.uploads = append(req.uploads, Attachment{
				ID:          strings.TrimSuffix(strings.TrimPrefix(part.FormName(), "files["), "]"),
				Filename:    part.FileName(),
				ContentType: http.DetectContentType(data),
				Data:        data,
			})
		}
	}
}

func decode[T any](data []byte) (T, *refusal) {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		return value, invalid("", "MODEL_TYPE_CONVERT", err.Error())
	}
	return value, nil
}

func (req *call) draft(data []byte) (draft, *refusal) {
	d, no := decode[draft](data)
	d.uploads = req.uploads
	return d, no
}

// encode is for this package's own wire types, which always can be encoded.
func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
