footfall.jar holds these libraries, each under its own licence. Their notices are in its META-INF, and their sources
are published with them as Maven artifacts. The artifact org.footfall:footfall holds none of them, so any can be replaced.

<#list dependencyMap as entry>
${entry.key.groupId}:${entry.key.artifactId}:${entry.key.version}
    ${(entry.key.artifactId == "mason")?then("Academic Free License 3.0, and a few files under terms of their own", entry.value?join("; "))}
</#list>
