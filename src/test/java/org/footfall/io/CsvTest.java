package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    @TempDir
    Path folder;

    private List<String> read(String text) throws IOException {
        List<String> rows = new ArrayList<>();
        try (CsvReader csv = new CsvReader(Files.writeString(folder.resolve("t.csv"), text), "id", "x")) {
            while (csv.next()) {
                rows.add(csv.integer(csv.column("id")) + ":" + csv.number(csv.column("x"), new Bounds(-9, 9)));
            }
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,x\n1,0.5\n2,-1.25\n",
                "\uFEFFid,x\r\n1,0.5\r\n2,-1.25",
                "Survey, day \"1\n\nID; X \n1;0,5\n;\n\n2;-1,25\n",
                "x\tnote\tid\n0.5\ta,b\t1\n-1.25\t\t2.0\n",
                "\"id\",\"x\",\n\"1\",\"0.5\",\n2, -1.25 ,\n"
            })
    void readsFilesAsPeopleSaveThem(String text) throws IOException {
        assertThat(read(text)).containsExactly("1:0.5", "2:-1.25");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "title/id,x/1,0.5//2,abc|t.csv:5: column x: expected a number, but found 'abc'",
                "id,x/1,NaN|t.csv:2: column x: NaN is out of range",
                "id,x/1,0,5|t.csv:2: 3 values under 2 columns",
                "id,x/1.5,0|t.csv:2: column id: expected a whole number",
                "id,x,X/1,0,0|t.csv:1: two columns are called 'x'",
                "id,x/\"1\"2,0|t.csv:2: not valid CSV: text follows a closing quote",
                "id,x,note/1,0,\"a/b\"/2,\"0|t.csv:4: not valid CSV: a quote is never closed",
                "id,y/1,0|missing: x"
            })
    void namesThePlaceAndTheCause(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "@x", "-a", "'quoted", "a,\"b\"", "two\nlines", "Käthe", "#3"})
    void textStaysText(String text) throws IOException {
        Path file = folder.resolve("out.csv");
        try (CsvWriter csv = new CsvWriter(file, List.of("name", "x"))) {
            csv.row().text(text).decimal(-0.0004, 3).end();
        }
        assertThat(Files.readString(file)).doesNotContainPattern("\n\"?[=@-]").endsWith(",0.000\n");
        try (CsvReader csv = new CsvReader(file, "name")) {
            assertThat(csv.next()).isTrue();
            assertThat(csv.text(0)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void numbersAreWrittenAsALibraryWritesThem(int places) throws IOException {
        Random random = new Random(places);
        List<String> expected = new ArrayList<>(List.of("whole,decimal"));
        try (CsvWriter csv = new CsvWriter(folder.resolve("out.csv"), List.of("whole", "decimal"))) {
            for (int row = 0; row < 5000; row++) {
                long whole = row == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
                BigDecimal decimal = BigDecimal.valueOf(whole >> 16, places);
                csv.row().integer(whole).decimal(decimal.doubleValue(), places).end();
                expected.add(whole + "," + decimal.toPlainString());
            }
        }
        assertThat(Files.readAllLines(folder.resolve("out.csv"))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anyRowsComeBackAsALibraryWroteThem(String end) throws IOException {
        Random random = new Random(1);
        List<String> names = new ArrayList<>();
        List<String> numbers = new ArrayList<>();
        StringBuilder text = new StringBuilder("name,x" + end);
        for (int row = 0; row < 5000; row++) {
            names.add("<"
                    + RandomStringUtils.random(
                            random.nextInt(row == 9 ? 90_000 : 9), 0, 0, false, false, "aé ,\"\n".toCharArray(), random)
                    + ">");
            numbers.add(BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20))
                    .toPlainString());
            text.append(StringEscapeUtils.escapeCsv(names.get(row)) + "," + numbers.get(row) + end);
        }
        try (CsvReader csv = new CsvReader(Files.writeString(folder.resolve("t.csv"), text), "name", "x")) {
            for (int row = 0, line = 2;
                    row < names.size();
                    line += (int) names.get(row++).lines().count()) {
                assertThat(csv.next()).isTrue();
                assertThat(csv.line()).isEqualTo(line);
                assertThat(csv.text(0)).isEqualTo(names.get(row));
                assertThat(csv.number(1, new Bounds(-1e20, 1e20))).isEqualTo(Double.parseDouble(numbers.get(row)));
            }
            assertThat(csv.next()).isFalse();
        }
    }
}
