package org.footfall.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.function.Predicate;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.footfall.io.Json;
import org.footfall.io.Threads;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a studio as its page does. */
record Client(URI address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, String text) {
        JsonNode json() {
            assertThat(status).as(text).isEqualTo(200);
            return JsonMapper.shared().readTree(text);
        }
    }

    Answer get(String path) {
        return send(HttpRequest.newBuilder(address.resolve(path)));
    }

    Answer post(String name, Object... keysAndValues) {
        return send(HttpRequest.newBuilder(address.resolve("/api/" + name))
                .header("Origin", "http://" + address.getAuthority())
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.compact(Json.map(keysAndValues)))));
    }

    private static Answer send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Answer(response.statusCode(), response.body());
    }

    /** Asks until the answer is as wanted. */
    JsonNode await(String path, Predicate<JsonNode> wanted) {
        JsonNode answer = get(path).json();
        for (int tries = 0; tries < 3000 && !wanted.test(answer); tries++) {
            Threads.await(() -> Thread.sleep(20));
            answer = get(path).json();
        }
        assertThat(wanted.test(answer)).as("%s", answer).isTrue();
        return answer;
    }

    /** The head of the answer to a request with headers that Java's client would not send. */
    String raw(String... lines) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write((String.join("\r\n", lines) + "\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return StringUtils.substringBefore(
                    IOUtils.toString(socket.getInputStream(), StandardCharsets.UTF_8), "\r\n\r\n");
        }
    }
}
