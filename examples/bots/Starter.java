import java.util.*;

public class Starter {
    static final List<String> LINES = List.of("012", "345", "678", "036", "147", "258", "048", "246");

    static boolean wins(String board, String cell, char mark) {
        return LINES.stream().anyMatch(line -> line.contains(cell)
            && line.replace(cell, "").chars().allMatch(digit -> board.charAt(digit - '0') == mark));
    }

    public static void main(String[] args) {
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String[] words = input.nextLine().split(" ");
            List<String> legal = Arrays.asList(words).subList(2, words.length);
            System.out.println(legal.stream().filter(cell -> wins(words[0], cell, words[1].charAt(0))).findFirst().orElse(legal.get(0)));
        }
    }
}
