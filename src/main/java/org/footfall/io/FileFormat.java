package org.footfall.io;

import java.util.Map;

/** A kind of YAML or JSON file, by the name of its schema. */
public record FileFormat(String name, ValueType<?> content) {
    /** The text of its JSON Schema. */
    public String schema() {
        Map<String, Object> schema =
                Json.map("$schema", "http://json-schema.org/draft-07/schema#", "title", "footfall " + name);
        schema.putAll(content.schema());
        return Json.pretty(schema);
    }
}
