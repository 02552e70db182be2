package tournament_test

import (
	"fmt"
	"log"

	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/tournament"
)

func Example() {
	night, err := tournament.New(tournament.Swiss, 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, id := range []string{"A", "B", "C"} {
		if err := night.Join(id); err != nil {
			log.Fatal(err)
		}
	}
	if err := night.Start(func(string) float64 { return 1500 }); err != nil {
		log.Fatal(err)
	}
	for night.Phase == tournament.Running {
		for _, table := range night.Pending() {
			night.Report(table.Serial, tournament.FirstWon)
		}
		night.Advance()
	}
	known := names.List{"A": {Display: "Red"}, "B": {Display: "=1+1"}}
	fmt.Printf("%s%s", night.TablesCSV(known), night.StandingsCSV(known))
	// Output:
	// round,table,first,second,result,forfeit,tie_break,first_name,second_name
	// 1,1,A,B,first,false,false,Red,'=1+1
	// 1,2,C,,bye,false,false,,
	// 2,1,C,A,first,false,false,,Red
	// 2,2,B,,bye,false,false,'=1+1,
	// rank,player,seed,points,buchholz,sonneborn_berger,wins,losses,draws,out,name
	// 1,C,3,2,2,2,1,0,0,false,
	// 2,A,1,1,3,1,1,1,0,false,Red
	// 3,B,2,1,2,1,0,1,0,false,'=1+1
}
