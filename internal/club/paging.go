package club

// Paging says which page of a list is shown. Both count from 1.
type Paging struct{ Number, Last int }

// nearestPage is the page that stands for a wanted one, which may be out of range.
func nearestPage(wanted, items, perPage int) (page Paging, skip int) {
	page.Last = max(items-1, 0)/perPage + 1
	page.Number = min(max(wanted, 1), page.Last)
	return page, (page.Number - 1) * perPage
}
