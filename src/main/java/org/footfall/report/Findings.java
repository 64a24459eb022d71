package org.footfall.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a study found.
 *
 * @param about what was measured, and on which data
 */
public record Findings(String title, String about, List<Passage> passages, List<Table> tables, List<Figure> figures) {
    public static final int MOST_FAILURES = 20;

    /** Some charts under one caption. */
    public record Figure(String title, String caption, List<Picture> pictures) {}

    /** Statements under one heading. */
    public record Passage(String title, List<Statement> statements) {}

    /** A sentence, and a command that goes with it unless that is empty. */
    public record Statement(String text, String command) {
        public Statement(String text) {
            this(text, "");
        }
    }

    public Findings {
        passages = passages.stream()
                .filter(passage -> !passage.statements.isEmpty())
                .toList();
        tables = tables.stream().filter(table -> !table.rows().isEmpty()).toList();
        figures = figures.stream().filter(figure -> !figure.pictures.isEmpty()).toList();
    }

    public static Passage failures(List<String> failures) {
        return new Passage(
                "Runs that failed: " + failures.size(),
                failures.stream().limit(MOST_FAILURES).map(Statement::new).toList());
    }

    public void write(Path page) {
        Pages.write("findings.jte", this, page);
    }

    /** For a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(title, about));
        tables.forEach(table -> lines.addAll(table.lines()));
        for (Passage passage : passages) {
            lines.add(passage.title);
            passage.statements.forEach(each -> lines.add(
                    "  " + each.text + (each.command.isEmpty() ? "" : System.lineSeparator() + "    " + each.command)));
        }
        return lines;
    }
}
