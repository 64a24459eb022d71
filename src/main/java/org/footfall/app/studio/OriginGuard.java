package org.footfall.app.studio;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import java.util.Locale;
import java.util.Objects;

/** Lets in the studio's own page alone. Any web site can make a browser call loopback, or point its own name there. */
final class OriginGuard {
    static final String POLICY = "Content-Security-Policy";

    /** A report runs its own script, in an origin of its own from which the studio takes no calls. */
    static final String REPORT_POLICY =
            "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

    private OriginGuard() {}

    static void check(Context call) {
        int port = call.req().getLocalPort();
        String host = String.valueOf(call.header("Host")).toLowerCase(Locale.ROOT);
        if (!host.equals("127.0.0.1:" + port) && !host.equals("localhost:" + port)) {
            throw new ForbiddenResponse("the studio answers only at http://127.0.0.1:" + port);
        }
        String origin = call.header("Origin");
        boolean own = origin == null ? call.method().equals(HandlerType.GET) : origin.equals("http://" + host);
        // A link from elsewhere may open the page, and nothing else.
        String site = Objects.requireNonNullElse(call.header("Sec-Fetch-Site"), "none");
        if (!own
                || !(site.equals("none")
                        || site.equals("same-origin")
                        || call.path().equals("/"))) {
            throw new ForbiddenResponse("the studio answers only its own page");
        }
        call.header(
                POLICY,
                "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        call.header("X-Content-Type-Options", "nosniff");
        call.header("Cache-Control", "no-store");
    }
}
