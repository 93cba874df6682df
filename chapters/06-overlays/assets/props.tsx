<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="32" tileheight="48" tilecount="16" columns="8">
 <image source="props.png" width="256" height="96"/>
</tileset>
