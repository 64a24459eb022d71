package org.footfall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SectionTest {
    private static final Section LAMP = Section.of("Lamp", "A light.");
    private static final Key<Double> HEIGHT =
            LAMP.optional("height", Values.number(0, 3, "m"), 2, "How high it hangs.");
    private static final Key<Integer> BULBS = LAMP.needed("bulbs", Values.whole(1, 9), "How many it has.");
    private static final Key<String> NAME = LAMP.optional("name", Values.TEXT, "What it is called.");

    @Test
    void aDefaultIsRecordedButDoesNotCountAsGiven() {
        Setting lamp = Yaml.parse("lamp.yaml", "Bulbs: 3");
        assertThat(lamp.read(BULBS)).isEqualTo(3);
        assertThat(lamp.read(HEIGHT)).isEqualTo(2);
        assertThat(lamp.has(HEIGHT)).isFalse();
        assertThat(lamp.find(NAME)).isNull();
        assertThat(lamp.resolved()).isEqualTo(Map.of("bulbs", 3, "height", 2.0));
    }

    @Test
    void errorsNameFileLineAndKey() {
        Setting lamp = Yaml.parse("lamp.yaml", "name: a\nheight: 4\nbulb: 1");
        assertThatThrownBy(() -> LAMP.read(lamp))
                .hasMessage("lamp.yaml:3: bulb: unknown key 'bulb'; did you mean 'bulbs'?");
        assertThatThrownBy(() -> lamp.read(HEIGHT))
                .hasMessage("lamp.yaml:2: height: 4 is out of range; allowed: 0 to 3");
        assertThatThrownBy(() -> lamp.read(BULBS)).hasMessage("lamp.yaml:1: bulbs: this key is needed");
    }

    @Test
    void theManualAndTheSchemaSayWhatWasDeclared() {
        FileFormat format = new FileFormat("lamp", LAMP);
        assertThat(KeyReference.markdown(List.of(format)))
                .contains(
                        "| `height` | 0 to 3 m | `2` | How high it hangs. |",
                        "| `bulbs` | A whole number from 1 to 9 | Needed | How many it has. |");
        assertThat(format.schema()).containsIgnoringWhitespaces("""
                "height": {"description": "How high it hangs. Value: 0 to 3 m.", "default": 2,
                           "type": ["number", "null"], "minimum": 0.0, "maximum": 3.0}
                """, "\"required\": [\"bulbs\"]");
    }
}
