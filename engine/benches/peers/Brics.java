import dk.brics.automaton.Automaton;
import dk.brics.automaton.RegExp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compares the lines of a file in pairs. Prints the best time in nanoseconds, and a digit a pair. */
public class Brics {
    /** Rounds go on for this long, so that the later ones run compiled. */
    static final long WARM_UP = 4_000_000_000L;

    public static void main(String[] arguments) throws Exception {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        StringBuilder verdicts = new StringBuilder();
        long best = Long.MAX_VALUE;
        long first = System.nanoTime();
        for (int round = 0; System.nanoTime() - first < WARM_UP; round++) {
            // It minimises after each operation, or only determinises at the end: whichever is faster.
            boolean minimizes = round % 2 == 0;
            verdicts.setLength(0);
            long start = System.nanoTime();
            for (int line = 0; line < lines.size(); line += 2) {
                Automaton left = new RegExp(lines.get(line)).toAutomaton(minimizes);
                Automaton right = new RegExp(lines.get(line + 1)).toAutomaton(minimizes);
                verdicts.append(left.subsetOf(right) && right.subsetOf(left) ? '1' : '0');
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.println(best + " " + verdicts);
    }
}
