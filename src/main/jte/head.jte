@import org.footfall.report.Pages
@param String title
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>$unsafe{Pages.style()}</style>
</head>
