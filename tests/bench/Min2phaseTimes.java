// The peer's side of bench_solve: min2phase solves each position of a file in at most 20 moves.
//
//     java -cp CLASSES Min2phaseTimes POSITIONS_FILE WARMING_COUNT
//
// It prints the seconds that each took. The first WARMING_COUNT are solved once beforehand, so that
// the compiler has done its work.
import cs.min2phase.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public final class Min2phaseTimes {
    private static double secondsToSolve(Search search, String position) {
        long start = System.nanoTime();
        String solution = search.solution(position, 20, Long.MAX_VALUE, 0, 0);
        if (solution.startsWith("Error")) {
            throw new IllegalStateException(solution);
        }
        return (System.nanoTime() - start) * 1e-9;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> positions = Files.readAllLines(Path.of(arguments[0]));
        int warmingCount = Integer.parseInt(arguments[1]);
        if (warmingCount > 0) {
            Search.init();
        }
        Search search = new Search();
        for (String position : positions.subList(0, warmingCount)) {
            secondsToSolve(search, position);
        }
        for (String position : positions) {
            System.out.println(secondsToSolve(search, position));
        }
    }
}
