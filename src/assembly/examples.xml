<!-- What `footfall init` writes. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>examples</id>
  <formats>
    <format>zip</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <includes>
        <include>scenarios/**</include>
        <include>sensors/**</include>
        <include>experiments/**</include>
        <include>examples/behaviour/**</include>
        <include>examples/classifier/**</include>
        <include>examples/console/**</include>
        <include>schemas/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
